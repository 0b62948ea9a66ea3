import { useRef } from "preact/hooks";
import { useAnswer } from "../core.ts";
import { useTranslate } from "../language.ts";
import {
  Destination,
  Form,
  Group,
  Hint,
  SelectField,
  TextField,
  useForm,
} from "../parts/fields.tsx";
import { Generated } from "../parts/result.tsx";
import { asCommonEvent, type Curve } from "../protocol.ts";
import { TweenPreview } from "./tween_preview.tsx";

const curves = [
  ["linear", "steady", "等速"],
  ["sine", "gentle", "ゆるやか"],
  ["quad", "soft", "弱め"],
  ["cubic", "medium", "ふつう"],
  ["quart", "strong", "強め"],
  ["quint", "stronger", "かなり強め"],
  ["expo", "sharp", "急激"],
  ["circ", "round", "円弧"],
  ["back", "overshoots", "行き過ぎ"],
  ["elastic", "springs", "ばね"],
  ["bounce", "bounces", "はねる"],
] as const;

export function Tween({ isShown }: { isShown: boolean }) {
  const t = useTranslate();
  const [values, bind] = useForm({
    from: "0",
    to: "240",
    frames: "60",
    ease: "back",
    end: "out",
    round: "start",
    form: "loop",
    elapsed: "CSelf11",
    move: "x",
    picture: "1",
    out: "CSelf10",
    temp: "CSelf80",
    engine: "",
  });
  const { form, move } = values;
  const isLinear = values.ease === "linear";
  const isCommonEvent = form === "common";
  const request = {
    ...values,
    job: "tween" as const,
    ease: isLinear ? "" : `${values.ease}-${values.end}`,
    round: isLinear ? values.round : "",
    elapsed: form === "step" ? values.elapsed : "",
    picture: move ? values.picture : "",
    ...(isCommonEvent && asCommonEvent("tween")),
  };
  const reply = useAnswer(isShown ? request : undefined);
  // The last curve stays while a value is half typed.
  const curve = useRef<Curve | undefined>(undefined);
  curve.current = reply.answer?.curve ?? curve.current;

  return (
    <div class="split generator">
      <Form reply={reply}>
        <Group title={t("Motion", "動き")}>
          <TextField label={t("From", "始点")} {...bind("from")} />
          <TextField label={t("To", "終点")} {...bind("to")} />
          <TextField wide label={t("Frames", "かかるフレーム数")} {...bind("frames")} />
          <Hint>
            {t(
              "Each is a number, or a variable such as CSelf10 or V3.",
              "数値のほか、CSelf10 や V3 などの変数も指定できます。",
            )}
          </Hint>
          <SelectField
            label={t("Easing", "イージング")}
            choices={curves.map(([name, en, ja]) => [
              name,
              t(`${name} (${en})`, `${name}（${ja}）`),
            ])}
            {...bind("ease")}
          />
          {isLinear ? (
            <SelectField
              label={t("Rounding", "端数")}
              choices={[
                ["start", t("Toward the start", "始点側に丸める")],
                ["engine", t("As pictures do", "ピクチャ移動と同じ")],
              ]}
              {...bind("round")}
            />
          ) : (
            <SelectField
              label={t("Eased at", "かける位置")}
              choices={[
                ["in", t("The start (in)", "始め（in）")],
                ["out", t("The end (out)", "終わり（out）")],
                ["in-out", t("Both (in-out)", "両方（in-out）")],
              ]}
              {...bind("end")}
              option={undefined}
            />
          )}
          <SelectField
            label={t("Moves", "動かすもの")}
            choices={[
              ["", t("Only a variable", "変数のみ")],
              ["x", t("Picture's X", "ピクチャのX座標")],
              ["y", t("Picture's Y", "ピクチャのY座標")],
              ["opacity", t("Picture's opacity", "ピクチャの不透明度")],
              ["zoom", t("Picture's zoom", "ピクチャの拡大率")],
              ["angle", t("Picture's angle", "ピクチャの角度")],
            ]}
            {...bind("move")}
          />
          {move && <TextField label={t("Picture", "ピクチャ番号")} {...bind("picture")} />}
        </Group>
        <Group title={t("Code", "作るコード")}>
          <SelectField
            wide
            label={t("Form", "形式")}
            choices={[
              ["loop", t("The whole animation, as a loop", "アニメーション全体（ループ）")],
              ["step", t("One frame's value", "1フレーム分の計算")],
              ["common", t("A common event to import", "コモンイベント（.common）")],
            ]}
            {...bind("form")}
          />
          {form === "step" && (
            <TextField wide label={t("Frames passed", "経過フレーム数")} {...bind("elapsed")} />
          )}
          {isCommonEvent && (
            <Hint>
              {t(
                "A field that you leave empty becomes an argument.",
                "空欄にした項目は、コモンイベントの引数になります。",
              )}
            </Hint>
          )}
          <Destination {...{ bind, isCommonEvent }} />
        </Group>
      </Form>
      <div class="stack">
        {curve.current && (
          <TweenPreview
            curve={curve.current}
            isStale={Boolean(reply.answer?.problems.length)}
            {...{ move, isShown }}
          />
        )}
        <Generated {...reply} name="tween" isCommonEvent={isCommonEvent} />
      </div>
    </div>
  );
}
