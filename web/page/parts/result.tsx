import { zipSync } from "fflate";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Reply } from "../core.ts";
import { figure, useTranslate } from "../language.ts";
import type { Answer } from "../protocol.ts";
import { Segments } from "./fields.tsx";
import { Icon } from "./icon.tsx";
import { EventListing } from "./listing.tsx";
import { Messages } from "./messages.tsx";
import { Rows } from "./rows.tsx";

/** Only CR LF is known to paste into the editor. */
function forWindows(text: string): string {
  return text.replace(/\r?\n/g, "\r\n");
}

function save(name: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function download({ output, files }: Answer, textName: string): void {
  const [only, ...others] = Object.entries(files);
  if (!only) {
    save(textName, forWindows(output));
  } else if (others.length === 0 && !only[0].includes("/")) {
    save(...only);
  } else {
    // In a folder of their own, so that unpacking them cannot overwrite the game.
    save("optimized.zip", zipSync({ optimized: files }).slice());
  }
}

function CopyButton({ text, disabled }: { text: string; disabled: boolean }) {
  const t = useTranslate();
  const [state, setState] = useState<"copied" | "refused">();
  useEffect(() => {
    const timer = setTimeout(() => setState(undefined), 2000);
    return () => clearTimeout(timer);
  }, [state]);
  const copy = () =>
    navigator.clipboard.writeText(forWindows(text)).then(
      () => setState("copied"),
      () => setState("refused"),
    );
  const labels = {
    copied: t("Copied", "コピーしました"),
    refused: t("Not allowed", "コピーできません"),
  };
  return (
    <button type="button" class="primary" aria-live="polite" disabled={disabled} onClick={copy}>
      <Icon name={state === "copied" ? "done" : "copy"} />
      {state ? labels[state] : t("Copy", "コピー")}
    </button>
  );
}

function Code({ text, label }: { text: string; label: string }) {
  const lines = useMemo(() => text.trimEnd().split(/\r?\n/), [text]);
  const top = useMemo(() => ({ row: 0 }), [text]);
  return (
    <Rows label={label} count={lines.length} target={top}>
      {(first, end) =>
        lines.slice(first, end).map((line, i) => (
          <div key={first + i} class="code-line" style={{ "--at": first + i }}>
            {line}
          </div>
        ))
      }
    </Rows>
  );
}

interface Props extends Reply {
  title: string;
  /** For the output, if it is saved. */
  fileName: string;
  /** What to do with it. */
  nextStep: string;
}

/** What a job made: code to copy, or files to save. */
export function Result({ answer, isFresh, title, fileName, nextStep }: Props) {
  const t = useTranslate();
  const [face, setFace] = useState("listing");
  const output = answer?.output ?? "";
  const files = Object.entries(answer?.files ?? {});
  const listing = face === "listing" ? answer?.listing : undefined;
  const isMade = answer?.problems.length === 0 && (output !== "" || files.length > 0);

  return (
    <section class="panel result" aria-label={title} aria-busy={!isFresh}>
      <header>
        <h2>{title}</h2>
        {answer?.listing && (
          <Segments
            label={t("Show as", "表示形式")}
            value={face}
            onChange={setFace}
            choices={[
              ["listing", t("Commands", "コマンド文")],
              ["code", t("Raw code", "コード")],
            ]}
          />
        )}
        <div class="actions">
          <button
            type="button"
            class={files.length > 0 ? "primary" : ""}
            disabled={!isMade || !isFresh}
            onClick={() => answer && download(answer, fileName)}
          >
            <Icon name="download" />
            {t("Download", "保存")}
          </button>
          {files.length === 0 && <CopyButton text={output} disabled={!isMade || !isFresh} />}
        </div>
      </header>
      <Messages answer={answer} />
      {!answer ? (
        <p class="waiting">{t("Working…", "処理しています…")}</p>
      ) : files.length > 0 ? (
        <ul class="files">
          {files.map(([name, bytes]) => (
            <li key={name}>
              <Icon name="file" />
              {name}
              <span>{t(`${figure(bytes.length)} bytes`, `${figure(bytes.length)} バイト`)}</span>
            </li>
          ))}
        </ul>
      ) : listing ? (
        <EventListing listing={listing} />
      ) : (
        <Code text={output} label={t("Code", "コード")} />
      )}
      {isMade && (
        <footer>
          <p class="next-step">{nextStep}</p>
          {listing?.footnote}
        </footer>
      )}
    </section>
  );
}

/** The result of either generator. */
export function Generated(props: Reply & { name: string; isCommonEvent: boolean }) {
  const t = useTranslate();
  return props.isCommonEvent ? (
    <Result
      {...props}
      title={t("Common event", "コモンイベント")}
      fileName={`${props.name}.common`}
      nextStep={t(
        "Save it, and load it in the editor's common event window.",
        "保存したファイルを、コモンイベントエディターの「読込」で読み込みます。",
      )}
    />
  ) : (
    <Result
      {...props}
      title={t("Event code", "イベントコード")}
      fileName={`${props.name}.txt`}
      nextStep={t(
        "Copy it, and press Ctrl+Alt+V in the editor's command list.",
        "コピーして、エディターのコマンド欄で Ctrl+Alt+V を押すと貼り付けられます。",
      )}
    />
  );
}
