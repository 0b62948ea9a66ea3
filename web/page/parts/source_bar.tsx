import { useEffect, useRef, useState } from "preact/hooks";
import { dropped } from "../dropped.ts";
import { figure, type Translate, useTranslate } from "../language.ts";
import type { Overview, Source } from "../protocol.ts";
import { chosen, pasted } from "../source.ts";
import { Dialog } from "./dialog.tsx";
import { engines, Select } from "./fields.tsx";
import { Icon } from "./icon.tsx";

/** How to read a source, where its files do not tell. */
export type Reading = Pick<Source, "engine" | "encoding">;

interface Opens {
  /** Without a source, the sample. */
  open(source?: Source): void;
}

function pastedCode(text: string, t: Translate): Source {
  return pasted(t("pasted code", "貼り付けたコード"), text);
}

/** Takes what is dropped or pasted anywhere outside a field. */
export function DropZone({ open }: Opens) {
  const t = useTranslate();
  const [isOver, setIsOver] = useState(false);
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    const over = (event: DragEvent) => {
      if (holdsFiles(event)) event.preventDefault();
      setIsOver(holdsFiles(event));
    };
    const drop = (event: DragEvent) => {
      setIsOver(false);
      if (!event.dataTransfer || !holdsFiles(event)) return;
      event.preventDefault();
      dropped(event.dataTransfer).then(open, setFailure);
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text");
      const isInField = document.activeElement?.matches("textarea, input:not([type])");
      if (text && !isInField) open(pastedCode(text, t));
    };
    addEventListener("dragover", over, { signal });
    addEventListener("dragleave", (event) => setIsOver(event.relatedTarget !== null), { signal });
    addEventListener("drop", drop, { signal });
    document.addEventListener("paste", paste, { signal });
    return () => listening.abort();
  });

  if (failure) {
    return (
      <Dialog
        title={t("That could not be read", "読み込めませんでした")}
        onClose={() => setFailure(undefined)}
      >
        <p>
          {t(
            "The browser would not hand over what was dropped. Try the Open folder button.",
            "ドロップされたものをブラウザから受け取れませんでした。「フォルダを開く」をお試しください。",
          )}
        </p>
      </Dialog>
    );
  }
  return (
    <div class="drop-zone" hidden={!isOver}>
      <Icon name="folder" />
      {t("Drop a game's folder or an event file", "ゲームのフォルダやイベントのファイルをドロップ")}
    </div>
  );
}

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
            choices={["UTF-8", "CP932", "UTF-16"].map((name) => [name, `--encoding ${name}`])}
          />
        )}
      </div>
      {isPasting && <PasteDialog open={open} onClose={() => setIsPasting(false)} />}
    </section>
  );
}
