import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useState } from "preact/hooks";
import type { Reply } from "../core.ts";
import { useTranslate } from "../language.ts";

export interface Binding<Value extends string = string> {
  value: Value;
  onChange(value: Value): void;
}

interface Labelled {
  label: string;
  /** Its name on the command line, which is how a message refers to it. */
  option?: string;
  /** In a form of two columns. */
  wide?: boolean;
  startsRow?: boolean;
}

interface Choosing<Value extends string> extends Binding<Value>, Labelled {
  choices: (readonly [Value, string])[];
}

/** A form's values, and a function that binds a field to one of them. */
export function useForm<Key extends string>(initial: Record<Key, string>) {
  const [values, setValues] = useState(initial);
  const bind = (key: Key): Binding & { option: string } => ({
    value: values[key],
    option: `--${key}`,
    onChange: (value) => setValues((old) => ({ ...old, [key]: value })),
  });
  return [values, bind] as const;
}

const Refusals = createContext<string[]>([]);

/** A generator's form. A field is marked when the core's error names its option. */
export function Form({ reply, children }: { reply: Reply; children: ComponentChildren }) {
  return (
    <div class="panel form">
      <Refusals.Provider value={reply.answer?.problems ?? []}>{children}</Refusals.Provider>
    </div>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      <div class="fields">{children}</div>
    </fieldset>
  );
}

function Field(props: Labelled & { id: string; children: ComponentChildren }) {
  return (
    <div class={`field ${props.wide ? "wide" : ""} ${props.startsRow ? "starts-row" : ""}`}>
      <div>
        <label for={props.id}>{props.label}</label>
        {props.option && <code>{props.option}</code>}
      </div>
      {props.children}
    </div>
  );
}

export function TextField(props: Binding & Labelled & { placeholder?: string }) {
  const id = useId();
  const refusal = useContext(Refusals).find(
    (text) => text.split("\n")[0]?.match(/--[a-z]+/)?.[0] === props.option,
  );
  return (
    <Field {...props} id={id}>
      <input
        id={id}
        aria-invalid={props.option !== undefined && refusal !== undefined}
        value={props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

export function Select({
  id,
  label,
  value,
  onChange,
  choices,
}: Choosing<string> & { id?: string }) {
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {choices.map(([choice, name]) => (
        <option key={choice} value={choice}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function SelectField(props: Choosing<string>) {
  const id = useId();
  return (
    <Field {...props} id={id}>
      <Select {...props} id={id} />
    </Field>
  );
}

/** Radio buttons that look like one control. */
export function Segments<Value extends string>(props: Choosing<Value>) {
  const name = useId();
  return (
    <div class="segments" role="radiogroup" aria-label={props.label}>
      {props.choices.map(([choice, text]) => (
        <label key={choice}>
          <input
            type="radio"
            name={name}
            checked={choice === props.value}
            onChange={() => props.onChange(choice)}
          />
          {text}
        </label>
      ))}
    </div>
  );
}

/** Radio buttons that each explain themselves. */
export function Cards(
  props: Binding & { choices: [value: string, title: string, more: string][] },
) {
  const name = useId();
  return props.choices.map(([choice, title, more]) => (
    <label key={choice} class="card">
      <input
        type="radio"
        name={name}
        checked={choice === props.value}
        onChange={() => props.onChange(choice)}
      />
      <strong>{title}</strong>
      <span class="hint">{more}</span>
    </label>
  ));
}

export function Checkbox(props: Labelled & { isOn: boolean; onChange(isOn: boolean): void }) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
      <code>{props.option}</code>
    </label>
  );
}

export function Hint({ children }: { children: ComponentChildren }) {
  return <p class="hint">{children}</p>;
}

export const engines = [
  ["2", "Game.exe 2.x"],
  ["3", "Game.exe 3.0–3.4"],
  ["3.5", "Game.exe 3.5+"],
] as const;

/** What both generators ask about the code that they write. */
export function Destination(props: {
  bind(key: "out" | "temp" | "engine"): Binding;
  isCommonEvent: boolean;
}) {
  const t = useTranslate();
  return (
    <>
      {!props.isCommonEvent && (
        <>
          <TextField startsRow label={t("Result", "結果の変数")} {...props.bind("out")} />
          <TextField label={t("Temporaries", "作業用の変数")} {...props.bind("temp")} />
          <Hint>
            {t(
              "The code overwrites a few variables from this one up, and lists them in its first comment.",
              "作業用の変数は、ここから数個を書き換えます。どれを使うかは、先頭のコメント文に書かれます。",
            )}
          </Hint>
        </>
      )}
      <SelectField
        wide
        label={t("Runs on", "対象のバージョン")}
        choices={[["", t("Every version", "すべてのバージョン")], ...engines]}
        {...props.bind("engine")}
      />
    </>
  );
}
