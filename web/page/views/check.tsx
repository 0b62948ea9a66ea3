import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../core.ts";
import { figure, type Translate, useTranslate } from "../language.ts";
import { EventSelect } from "../parts/event_select.tsx";
import { Icon } from "../parts/icon.tsx";
import { EventListing } from "../parts/listing.tsx";
import { Messages } from "../parts/messages.tsx";
import type { Answer, Finding, Level, Overview, Source } from "../protocol.ts";
import { nameOf } from "../source.ts";

const levels: Level[] = ["error", "warning", "note"];
const findingsAtOnce = 50;

function levelName(level: Level, t: Translate): string {
  return { error: t("error", "エラー"), warning: t("warning", "警告"), note: t("note", "参考") }[
    level
  ];
}

interface CardProps {
  finding: Finding;
  overview: Overview;
  isChosen: boolean;
  choose(finding: Finding): void;
}

function Card({ finding, overview, isChosen, choose }: CardProps) {
  const t = useTranslate();
  const event = overview.events[finding.event];
  const map = event?.page ? `${nameOf(event.file)} · ` : "";
  const guess = overview.guessedCount;
  return (
    <li class={`finding ${finding.level}`}>
      <button type="button" aria-current={isChosen} onClick={() => choose(finding)}>
        <span class="kind">
          <span class="level">{levelName(finding.level, t)}</span>
          <code>{finding.rule}</code>
        </span>
        <strong>{finding.message}</strong>
        <span class="place">
          {map}
          {t(`${event?.title}, line ${finding.line}`, `${event?.title}の ${finding.line} 行目`)}
        </span>
        {finding.price && <span class="price">{finding.price}</span>}
      </button>
      {isChosen && (
        <dl>
          {finding.chain && (
            <>
              <dt>{t("Every frame", "毎フレーム")}</dt>
              <dd>{finding.chain}</dd>
            </>
          )}
          <dt>{t("What to do", "直し方")}</dt>
          <dd>{finding.help}</dd>
          {finding.guessed && (
            <dd class="hint">
              {t(
                `* A loop with no constant count is taken to run ${guess} times.`,
                `* 回数が定数でないループは、${guess} 回繰り返すものとして計算しています。`,
              )}
            </dd>
          )}
        </dl>
      )}
    </li>
  );
}

interface ListProps {
  overview: Overview;
  chosen?: Finding;
  choose(finding: Finding): void;
}

function Findings({ overview, chosen, choose }: ListProps) {
  const t = useTranslate();
  const [isHidden, setIsHidden] = useState({ error: false, warning: false, note: false });
  const [most, setMost] = useState(findingsAtOnce);
  const shown = overview.findings.filter((finding) => !isHidden[finding.level]);

  return (
    <section class="panel findings" aria-label={t("Findings", "指摘")}>
      <header>
        <h2>{t("Findings", "指摘")}</h2>
        <div class="actions">
          {levels.map((level) => {
            const count = overview.findings.filter((finding) => finding.level === level).length;
            const name = levelName(level, t);
            return (
              <button
                key={level}
                type="button"
                class={`chip ${level}`}
                aria-pressed={!isHidden[level]}
                disabled={count === 0}
                onClick={() => setIsHidden({ ...isHidden, [level]: !isHidden[level] })}
              >
                {t(`${figure(count)} ${name}${count === 1 ? "" : "s"}`, `${name} ${figure(count)}`)}
              </button>
            );
          })}
        </div>
      </header>
      {overview.findings.length === 0 ? (
        <p class="all-clear">
          <Icon name="done" />
          {t("Nothing slow or broken was found.", "重い箇所や誤りは見つかりませんでした。")}
        </p>
      ) : (
        <ol>
          {shown.slice(0, most).map((finding, place) => (
            <Card key={place} {...{ finding, overview, choose }} isChosen={finding === chosen} />
          ))}
          {shown.length > most && (
            <li class="more">
              <button type="button" onClick={() => setMost(most * 2)}>
                {t(
                  `Show more (${figure(shown.length - most)} left)`,
                  `さらに表示（残り ${figure(shown.length - most)} 件）`,
                )}
              </button>
            </li>
          )}
        </ol>
      )}
    </section>
  );
}

/** A finding by its place in the list, which a change of language leaves alone; or only an event. */
type Choice = { finding: number } | { event: number };

function Browser({ source, overview }: { source: Source; overview: Overview }) {
  const t = useTranslate();
  const [choice, setChoice] = useState<Choice>({ finding: 0 });
  const chosen = "finding" in choice ? overview.findings[choice.finding] : undefined;
  const event = "event" in choice ? choice.event : (chosen?.event ?? 0);
  const { answer, isFresh } = useAnswer({ job: "listing", event }, source);
  const findings = useMemo(
    () => overview.findings.filter((finding) => finding.event === event),
    [overview, event],
  );
  const target = useMemo(() => ({ row: chosen?.line ?? 0 }), [choice, answer]);
  const choose = (finding: Finding) => setChoice({ finding: overview.findings.indexOf(finding) });
  const listing = answer?.listing;

  return (
    <div class="split check">
      <Findings {...{ overview, chosen, choose }} />
      <section class="panel" aria-label={t("Event", "イベント")} aria-busy={!isFresh}>
        <header>
          <EventSelect
            events={overview.events}
            value={event}
            onChange={(next) => setChoice({ event: next })}
          />
          <span class="hint settings" title={listing?.settings.join("\n")}>
            {listing?.settings.join(" · ")}
          </span>
        </header>
        <Messages answer={answer} />
        {listing && (
          <>
            <EventListing {...{ listing, target }} {...(isFresh && { findings, chosen, choose })} />
            <footer>
              {listing.footnote}
              {t(
                " An arrow spans the lines that the engine scans to find a loop's end.",
                "矢印は、Game.exe が「ループここまで」を探索する範囲です。",
              )}
            </footer>
          </>
        )}
      </section>
    </div>
  );
}

export function Check({ source, answer }: { source: Source; answer?: Answer }) {
  const t = useTranslate();
  if (!answer) return <p class="waiting">{t("Reading…", "読み込んでいます…")}</p>;
  return (
    <>
      <Messages answer={answer} />
      {answer.overview?.events.length ? (
        <Browser source={source} overview={answer.overview} />
      ) : null}
    </>
  );
}
