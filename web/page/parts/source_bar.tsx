import { useRef, useState } from "preact/hooks";
import { figure, useTranslate } from "../language.ts";
import type { Overview, Source } from "../protocol.ts";
import { chosen, type Opens, pastedCode } from "../source.ts";
import { Dialog } from "./dialog.tsx";
import { engines, Select } from "./fields.tsx";
import { Icon } from "./icon.tsx";

/** How to read a source, where its files do not tell. */
export type Reading = Pick<Source, "engine" | "encoding">;

function PasteDialog({ open, onClose }: Opens & { onClose(): void }) {
  const t = useTranslate();
  const [text, setText] = useState("");
  const accept = () => {
    open(pastedCode(text, t));
    onClose();
  };
  return (
    <Dialog
      title={t("Paste event code", "イベントコードを貼り付ける")}
      onClose={onClose}
      action={
        <button type="button" class="primary" disabled={text === ""} onClick={accept}>
          {t("Open", "読み込む")}
        </button>
      }
    >
      <p>
        {t(
          "In the editor, select commands and press Ctrl+Alt+C. Then press Ctrl+V here.",
          "エディターでコマンドを選択して Ctrl+Alt+C を押し、ここで Ctrl+V を押してください。",
        )}
      </p>
      <textarea
        aria-label={t("Event code", "イベントコード")}
        placeholder="WoditorEvCOMMAND_START"
        spellcheck={false}
        onInput={(event) => setText(event.currentTarget.value)}
      />
    </Dialog>
  );
}

function OpenButton({ kind, label, open }: Opens & { kind: "file" | "folder"; label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const take = (picker: HTMLInputElement) => {
    if (picker.files?.length) open(chosen([...picker.files]));
    // So that the same file can be opened again, once it has been edited.
    picker.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        <Icon name={kind} />
        {label}
      </button>
      <input
        ref={input}
        name={kind}
        type="file"
        hidden
        multiple
        {...{ webkitdirectory: kind === "folder" }}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

interface Props extends Opens {
  source: Source;
  isSample: boolean;
  overview?: Overview;
  reading: Reading;
  setReading(reading: Reading): void;
}

export function SourceBar({ source, isSample, overview, reading, setReading, open }: Props) {
  const t = useTranslate();
  const [isPasting, setIsPasting] = useState(false);
  const count = overview?.events.length;
  const found = engines.find(([engine]) => engine === overview?.events[0]?.engine)?.[1];
  const isTextFile = source.text === undefined && source.paths.some((path) => /\.txt$/i.test(path));
  const automatic = reading.engine || !found ? "" : `: ${found}`;

  return (
    <section class="source-bar" aria-label={t("What is open", "開いているもの")}>
      <div class="source-name" role="status">
        <strong>{isSample ? t("Sample", "サンプル") : source.paths.join(", ")}</strong>
        {isSample ? (
          <span>
            {t(
              "Drop your game's folder anywhere, or press Ctrl+V",
              "ゲームのフォルダをドロップするか、Ctrl+V で貼り付け",
            )}
          </span>
        ) : (
          count !== undefined && (
            <span>
              {t(`${figure(count)} event${count === 1 ? "" : "s"}`, `イベント ${figure(count)} 個`)}
            </span>
          )
        )}
      </div>
      <div class="actions">
        <button type="button" onClick={() => setIsPasting(true)}>
          <Icon name="paste" />
          {t("Paste code", "貼り付け")}
        </button>
        <OpenButton kind="file" label={t("Open file", "ファイルを開く")} open={open} />
        <OpenButton kind="folder" label={t("Open folder", "フォルダを開く")} open={open} />
        <Select
          label={t("Version of Game.exe", "Game.exe のバージョン")}
          value={reading.engine ?? ""}
          onChange={(engine) => setReading({ ...reading, engine })}
          choices={[["", t(`Auto${automatic}`, `自動${automatic}`)], ...engines]}
        />
        {isTextFile && (
          <Select
            label={t("Encoding", "文字コード")}
            value={reading.encoding ?? "UTF-8"}
            onChange={(encoding) => setReading({ ...reading, encoding })}
            choices={[
              ["UTF-8", "UTF-8"],
              ["CP932", "Shift_JIS (CP932)"],
              ["UTF-16", "UTF-16"],
            ]}
          />
        )}
      </div>
      {isPasting && <PasteDialog open={open} onClose={() => setIsPasting(false)} />}
    </section>
  );
}
