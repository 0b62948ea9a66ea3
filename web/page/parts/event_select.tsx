import { useMemo } from "preact/hooks";
import { useTranslate } from "../language.ts";
import type { EventPlace } from "../protocol.ts";
import { nameOf } from "../source.ts";

interface Props {
  events: EventPlace[];
  /** A place among the events, or -1 for `all`. */
  value: number;
  onChange(value: number): void;
  /** The name of a choice that stands for every event. */
  all?: string;
}

export function EventSelect({ events, value, onChange, all }: Props) {
  const t = useTranslate();
  const options = useMemo(() => {
    const byFile = Map.groupBy(events.entries(), ([, event]) => event.file);
    return [...byFile].map(([file, inFile]) => (
      <optgroup key={file} label={nameOf(file)}>
        {inFile.map(([place, event]) => (
          <option key={place} value={place}>
            {event.title}
          </option>
        ))}
      </optgroup>
    ));
  }, [events]);
  return (
    <select
      class="event-select"
      aria-label={t("Event", "イベント")}
      value={value}
      onChange={(event) => onChange(Number(event.currentTarget.value))}
    >
      {all && <option value={-1}>{all}</option>}
      {options}
    </select>
  );
}
