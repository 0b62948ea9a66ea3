import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer } from "./core.ts";
import { browserLanguage, LanguageContext } from "./language.ts";
import { DropZone } from "./parts/drop_zone.tsx";
import { Header, useView } from "./parts/header.tsx";
import { type Reading, SourceBar } from "./parts/source_bar.tsx";
import type { Language, Source } from "./protocol.ts";
import { samples } from "./source.ts";
import { Check } from "./views/check.tsx";
import { Convert } from "./views/convert.tsx";
import { Pictures } from "./views/pictures.tsx";
import { Tween } from "./views/tween.tsx";

/** Every view stays in the page, so that it keeps what was typed into it. */
function Views({ language }: { language: Language }) {
  const view = useView();
  const [given, setGiven] = useState<Source>();
  const [reading, setReading] = useState<Reading>({});
  const latest = useRef<Source | Promise<Source> | undefined>(undefined);
  const base = given ?? samples[language];
  const source = useMemo(() => ({ ...base, ...reading }), [base, reading]);
  const checked = useAnswer({ job: "check" }, source);
  const overview = checked.answer?.overview;
  const takesSource = view === "check" || view === "convert";

  async function open(coming: Source | Promise<Source>) {
    latest.current = coming;
    const next = await coming;
    if (latest.current !== coming) return;
    setGiven(next);
    // What was true of the last input may be false of this one.
    setReading({});
    if (!takesSource) location.hash = "check";
  }

  return (
    <main>
      {takesSource && (
        <SourceBar {...{ source, overview, reading, setReading, open }} isSample={!given} />
      )}
      <div class="view" hidden={view !== "check"}>
        <Check source={source} answer={checked.answer} />
      </div>
      <div class="view" hidden={view !== "tween"}>
        <Tween isShown={view === "tween"} />
      </div>
      <div class="view" hidden={view !== "pictures"}>
        <Pictures isShown={view === "pictures"} />
      </div>
      <div class="view" hidden={view !== "convert"}>
        <Convert isShown={view === "convert"} source={source} events={overview?.events ?? []} />
      </div>
      <DropZone open={open} />
    </main>
  );
}

export function App() {
  const [language, setLanguage] = useState(browserLanguage);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);

  return (
    <LanguageContext.Provider value={language}>
      <Header language={language} setLanguage={setLanguage} />
      <Views language={language} />
    </LanguageContext.Provider>
  );
}
