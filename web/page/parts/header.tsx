import { useEffect, useState } from "preact/hooks";
import licence from "../../../LICENSE.txt";
import notices from "../../../NOTICES.txt";
import { useTranslate } from "../language.ts";
import type { Language } from "../protocol.ts";
import { Dialog } from "./dialog.tsx";
import { Segments } from "./fields.tsx";
import { Icon } from "./icon.tsx";

const views = [
  ["check", "Check", "チェック"],
  ["tween", "Tween", "トゥイーン"],
  ["pictures", "Picture numbers", "ピクチャ番号"],
  ["convert", "Convert", "変換"],
] as const;

/** The view is the address's fragment, so that links and the Back button work. */
export function useView(): (typeof views)[number][0] {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => setHash(location.hash);
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return views.find(([name]) => hash === `#${name}`)?.[0] ?? "check";
}

function About({ onClose }: { onClose(): void }) {
  const t = useTranslate();
  return (
    <Dialog title={t("About wolfev", "wolfev について")} onClose={onClose}>
      <p>
        {t(
          "Tools for the events of WOLF RPG Editor. This page works offline: it sends nothing anywhere, and changes none of your files.",
          "ウディタのイベントのためのツール集です。このページはオフラインで動作します。データをどこにも送信せず、ファイルも書き換えません。",
        )}
      </p>
      <textarea
        readOnly
        aria-label={t("Licences", "ライセンス")}
        value={`${licence}\n${notices}`}
      />
    </Dialog>
  );
}

interface Props {
  language: Language;
  setLanguage(language: Language): void;
}

export function Header({ language, setLanguage }: Props) {
  const t = useTranslate();
  const view = useView();
  const [showsAbout, setShowsAbout] = useState(false);
  return (
    <header class="masthead">
      <h1>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 2l6 5h6l6-5 1 12-10 9-10-9zM6 11.5l1.5 2.5h3zM18 11.5l-4.5 2.5h3zM10 17.5l2 2 2-2z" />
        </svg>
        wolfev
      </h1>
      <nav>
        {views.map(([name, english, japanese]) => (
          <a key={name} href={`#${name}`} aria-current={name === view ? "page" : undefined}>
            <Icon name={name} />
            {t(english, japanese)}
          </a>
        ))}
      </nav>
      <Segments
        label={t("Language", "言語")}
        value={language}
        onChange={setLanguage}
        choices={[
          ["ja", "日本語"],
          ["en", "English"],
        ]}
      />
      <button
        type="button"
        class="quiet"
        aria-label={t("About wolfev", "wolfev について")}
        onClick={() => setShowsAbout(true)}
      >
        <Icon name="about" />
      </button>
      {showsAbout && <About onClose={() => setShowsAbout(false)} />}
    </header>
  );
}
