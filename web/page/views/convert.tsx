import { useState } from "preact/hooks";
import { useAnswer } from "../core.ts";
import { useTranslate } from "../language.ts";
import { EventSelect } from "../parts/event_select.tsx";
import { Checkbox, Group, Hint } from "../parts/fields.tsx";
import { Result } from "../parts/result.tsx";
import type { EventPlace, Source } from "../protocol.ts";

interface Props {
  isShown: boolean;
  source: Source;
  events: EventPlace[];
}

export function Convert({ isShown, source, events }: Props) {
  const t = useTranslate();
  const [choice, setChoice] = useState({ source, place: -1 });
  const [main, setMain] = useState(false);
  const place = choice.source === source ? choice.place : -1;
  const event = events[place];
  const request = {
    job: "cpp" as const,
    main,
    event: event && `${event.event}`,
    ...(event?.page && { map: event.file.replace(/.*\//s, ""), page: `${event.page}` }),
  };
  const reply = useAnswer(isShown ? request : undefined, source);

  return (
    <div class="split generator">
      <div class="panel form">
        <Group title="C++">
          <Hint>
            {t(
              "One C++20 file that behaves as the engine does, with all that it needs.",
              "エンジンと同じ動作をする、単体でコンパイルできる C++20 のファイルを作ります。",
            )}
          </Hint>
          <EventSelect
            events={events}
            value={place}
            onChange={(next) => setChoice({ source, place: next })}
            all={t("Every event", "すべてのイベント")}
          />
          <Checkbox
            label={t("Add a main function that runs it", "実行用の main 関数を付ける")}
            isOn={main}
            onChange={setMain}
          />
        </Group>
      </div>
      <Result
        {...reply}
        title="C++"
        fileName="events.cpp"
        nextStep={t(
          "It compiles with any C++20 compiler, such as: g++ -std=c++20 -c events.cpp",
          "C++20 対応のコンパイラでコンパイルできます。例: g++ -std=c++20 -c events.cpp",
        )}
      />
    </div>
  );
}
