import { useMemo } from "preact/hooks";
import { useTranslate } from "../language.ts";
import type { Arrow, Finding, Listing } from "../protocol.ts";
import { Rows } from "./rows.tsx";

/** Deeper than any real game; more would only push the line off the screen. */
const deepest = 16;

/** Those that cross these rows. Of many that come from above to one end, one is enough. */
function arrowsOver(arrows: Arrow[], first: number, end: number, chosen?: number): Arrow[] {
  const ends = new Set<number>();
  return arrows.filter(({ from, to }) => {
    if (from >= end || to < first) return false;
    return from >= first || from === chosen || (!ends.has(to) && ends.add(to));
  });
}

interface Props {
  listing: Listing;
  /** Those of this event, the most serious first. */
  findings?: Finding[];
  chosen?: Finding;
  target?: { row: number };
  choose?(finding: Finding): void;
}

/** An event as the editor shows it, with each line's cost and the engine's scans. */
export function EventListing({ listing, findings, chosen, target, choose }: Props) {
  const t = useTranslate();
  const { arrows } = listing;
  const lines = useMemo(() => listing.lines.split("\n").slice(0, -1), [listing]);
  const marks = useMemo(
    () => new Map(findings?.toReversed().map((finding) => [finding.line, finding])),
    [findings],
  );
  const depthOf = (line: number) => Math.min(Number(lines[line]?.split("\t")[1] ?? 0), deepest);

  const drawLine = (row: string, line: number) => {
    const [text, , kind, cost, heat] = row.split("\t");
    const mark = line === chosen?.line ? chosen : marks.get(line);
    const role = line === chosen?.line ? "chosen" : chosen?.related.includes(line) && "related";
    return (
      <div
        key={line}
        class={`line ${kind} ${mark?.level ?? ""} ${role || ""}`}
        style={{ "--at": line, "--depth": depthOf(line), "--heat": heat }}
      >
        <span class="number">{line}</span>
        <span class="cost">{cost}</span>
        <span class="heat" />
        <span class="guides" />
        <span class="text">{text}</span>
        {mark && (
          <button type="button" class="mark" tabIndex={-1} onClick={() => choose?.(mark)}>
            {mark.rule}
          </button>
        )}
      </div>
    );
  };

  const drawArrow = ({ from, to, heat }: Arrow) => (
    <div
      key={`from ${from}`}
      class={`arrow ${from === chosen?.line ? "chosen" : ""} ${depthOf(from) <= depthOf(to) ? "straight" : ""}`}
      style={{
        "--at": from,
        "--length": to - from,
        "--depth": depthOf(to),
        "--reach": depthOf(from) - depthOf(to),
        "--heat": heat,
      }}
    />
  );

  return (
    <div class="listing">
      <div class="line heading" aria-hidden="true">
        <span class="number">{t("Line", "行")}</span>
        <span class="cost">{t("Cost", "負荷")}</span>
        <span class="text">{t("Command", "コマンド")}</span>
      </div>
      <Rows label={t("Commands", "コマンド")} count={lines.length} target={target}>
        {(first, end) => (
          <>
            {lines.slice(first, end).map((line, i) => drawLine(line, first + i))}
            {arrowsOver(arrows, first, end, chosen?.line).map(drawArrow)}
          </>
        )}
      </Rows>
    </div>
  );
}
