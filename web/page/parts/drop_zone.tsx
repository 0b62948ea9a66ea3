import { useEffect, useRef, useState } from "preact/hooks";
import { dropped, pickerUnder } from "../dropped.ts";
import { useTranslate } from "../language.ts";
import { type Opens, pastedCode } from "../source.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";

/** Each drag has its own, so that a slow listing cannot answer a later drop. */
function newPicker(): HTMLInputElement {
  return Object.assign(document.createElement("input"), {
    type: "file",
    webkitdirectory: true,
    multiple: true,
    tabIndex: -1,
  });
}

/** Takes what is dropped or pasted anywhere outside a field. */
export function DropZone({ open }: Opens) {
  const t = useTranslate();
  const zone = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
    // Without waiting to be drawn again, so that even the quickest drop lands on the picker.
    const setIsOver = (isOver: boolean) => {
      if (!zone.current || zone.current.classList.contains("over") === isOver) return;
      zone.current.classList.toggle("over", isOver);
      if (isOver) zone.current.querySelector(".picker")?.replaceChildren(newPicker());
    };
    const over = (event: DragEvent) => {
      if (holdsFiles(event) && !pickerUnder(event)) event.preventDefault();
      setIsOver(holdsFiles(event));
    };
    const drop = (event: DragEvent) => {
      // The picker must be under the pointer until the browser has handed it the drop.
      setTimeout(() => setIsOver(false));
      if (!event.dataTransfer || !holdsFiles(event)) return;
      open(dropped(event, event.dataTransfer)).catch(setFailure);
    };
    const paste = (event: ClipboardEvent) => {
      const text = event.clipboardData?.getData("text");
      const isInField = document.activeElement?.matches("textarea, input:not([type])");
      if (text && !isInField) open(pastedCode(text, t));
    };
    addEventListener("dragenter", over, { signal });
    addEventListener("dragover", over, { signal });
    addEventListener(
      "dragleave",
      (event) => setIsOver(holdsFiles(event) && event.relatedTarget !== null),
      { signal },
    );
    // In case a drag ends with no word of it.
    addEventListener("pointermove", () => setIsOver(false), { signal });
    addEventListener("drop", drop, { signal });
    document.addEventListener("paste", paste, { signal });
    return () => listening.abort();
  });

  return (
    <>
      <div class="drop-zone" ref={zone} aria-hidden="true">
        <div class="picker" />
        <Icon name="folder" />
        {t(
          "Drop a game's folder or an event file",
          "ゲームのフォルダやイベントのファイルをドロップ",
        )}
      </div>
      {failure !== undefined && (
        <Dialog
          title={t("That could not be read", "読み込めませんでした")}
          onClose={() => setFailure(undefined)}
        >
          <p>
            {t(
              "The browser would not hand over what was dropped. Drop one folder at a time, or use the Open folder button.",
              "ドロップされたものをブラウザから受け取れませんでした。フォルダは1つずつドロップするか、「フォルダを開く」をお使いください。",
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}
