import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTranslate } from "../language.ts";

interface Props {
  title: string;
  onClose(): void;
  /** The button that accepts it. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, action, children }: Props) {
  const t = useTranslate();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-label={title}>
      <h2>{title}</h2>
      {children}
      <footer>
        <button type="button" onClick={() => dialog.current?.close()}>
          {t("Close", "閉じる")}
        </button>
        {action}
      </footer>
    </dialog>
  );
}
