import { useState } from "preact/hooks";
import { type Reply, useAnswer } from "../core.ts";
import { useTranslate } from "../language.ts";
import { EventSelect } from "../parts/event_select.tsx";
import { Cards, Checkbox, Group, Hint } from "../parts/fields.tsx";
import { Result } from "../parts/result.tsx";
import { type EventPlace, outputFolder, type Request, type Source } from "../protocol.ts";
import { nameOf } from "../source.ts";

function Optimized(reply: Reply) {
  const t = useTranslate();
  const { output = "", remarks = "", files = {} } = reply.answer ?? {};
  const details = remarks.trimEnd().split("\n");
  const tally = details.pop();
  const hasMessages = reply.answer?.problems.length || reply.answer?.warnings.length;
  const madeNothing = reply.isFresh && !hasMessages && !output && Object.keys(files).length === 0;
  let nextStep = t(
    "Copy it, and press Ctrl+Alt+V in the editor's command list.",
    "コピーして、エディターのコマンド欄で Ctrl+Alt+V を押すと貼り付けられます。",
  );
  if (Object.keys(files).length > 0) {
    nextStep = t(
      "These are the files that changed. Put them into a copy of your game, and keep the original.",
      "変更のあったファイルだけです。ゲームのコピーに上書きしてください。元のゲームは残しておきましょう。",
    );
  } else if (!output.startsWith("WoditorEvCOMMAND")) {
    nextStep = t(
      "This is the whole text, with its events optimized.",
      "入力したテキスト全体です。その中のイベントを最適化してあります。",
    );
  }
  return (
    <div class="stack">
      {remarks && (
        <section class="panel report" aria-label={t("Report", "結果")}>
          <header>
            <h2>{t("Report", "結果")}</h2>
            <span class="hint">{tally}</span>
          </header>
          {details.length > 0 && <pre>{details.join("\n")}</pre>}
        </section>
      )}
      {!madeNothing && (
        <Result
          {...reply}
          title={t("Optimized events", "最適化したイベント")}
          fileName="optimized.txt"
          nextStep={nextStep}
        />
      )}
    </div>
  );
}

function Cpp(reply: Reply) {
  const t = useTranslate();
  return (
    <Result
      {...reply}
      title="C++"
      fileName="events.cpp"
      nextStep={t(
        "The engine's runtime comes first, and your events last. Compile it as C++20.",
        "前半は Game.exe の動作を再現する部分で、イベントは末尾にあります。C++20 としてコンパイルしてください。",
      )}
    />
  );
}

function cppRequest(event: EventPlace | undefined, main: boolean): Request {
  return {
    job: "cpp",
    main,
    event: event && `${event.event}`,
    ...(event?.page && { map: nameOf(event.file), page: `${event.page}` }),
  };
}

interface Props {
  isShown: boolean;
  source: Source;
  events: EventPlace[];
}

export function Convert({ isShown, source, events }: Props) {
  const t = useTranslate();
  const [target, setTarget] = useState("release");
  const [choice, setChoice] = useState({ source, place: -1 });
  const [main, setMain] = useState(false);
  const [wholeFiles, setWholeFiles] = useState<Source["files"]>();
  const [explain, setExplain] = useState(false);
  const place = choice.source === source ? choice.place : -1;
  // It is a claim about one input, so it ends with that.
  const whole = wholeFiles === source.files;
  const isCpp = target === "cpp";
  const request: Request = isCpp
    ? cppRequest(events[place], main)
    : {
        job: "optimize",
        editable: target === "editable",
        whole,
        explain,
        output: outputFolder,
        engine: source.engine,
      };
  const reply = useAnswer(isShown ? request : undefined, source);

  return (
    <div class="split generator">
      <div class="panel form">
        <Group title={t("Make", "作るもの")}>
          <Cards
            value={target}
            onChange={setTarget}
            choices={[
              [
                "release",
                t("Fastest code, for release", "配布用の最速コード"),
                t(
                  "Behaves the same. Comments and blank lines go, so keep the original.",
                  "動作はそのままです。コメント文や空白行は消えるので、元のデータは残しておいてください。",
                ),
              ],
              [
                "editable",
                t("Mended code, to keep editing", "編集を続けられる修正版"),
                t(
                  "Only mends the slow places that it can, and keeps your comments.",
                  "自動で直せる重い箇所だけを直します。コメント文は残ります。",
                ),
              ],
              [
                "cpp",
                "C++",
                t(
                  "One file that behaves as the engine does, for porting a game.",
                  "Game.exe と同じ動作をする、移植用の C++ ファイルです。",
                ),
              ],
            ]}
          />
        </Group>
        <Group title={t("Options", "オプション")}>
          {isCpp ? (
            <>
              <EventSelect
                events={events}
                value={place}
                onChange={(next) => setChoice({ source, place: next })}
                all={t("Every event", "すべてのイベント")}
              />
              <Checkbox
                label={t("Add a main function that runs it", "実行用の main 関数を付ける")}
                option="--main"
                isOn={main}
                onChange={setMain}
              />
            </>
          ) : (
            <>
              <Checkbox
                label={t("Say what was left, and why", "書き換えなかった理由も表示する")}
                option="--explain"
                isOn={explain}
                onChange={setExplain}
              />
              <Checkbox
                label={t("This is the entire program", "これをプログラム全体とみなす")}
                option="--whole"
                isOn={whole}
                onChange={(isOn) => setWholeFiles(isOn ? source.files : undefined)}
              />
              <Hint>
                {t(
                  "Leave that off for code that you will paste back into a game.",
                  "ゲームに貼り戻すコードでは、オフのままにしてください。",
                )}
              </Hint>
            </>
          )}
        </Group>
      </div>
      {isCpp ? <Cpp {...reply} /> : <Optimized {...reply} />}
    </div>
  );
}
