import { useAnswer } from "../core.ts";
import { figure, useTranslate } from "../language.ts";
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
import { asCommonEvent, type Grid } from "../protocol.ts";

function Layout({ grid }: { grid: Grid }) {
  const t = useTranslate();
  const depthOf = (row: number) =>
    row === 0
      ? t("back", "奥")
      : row === grid.rows.length + grid.rowsLeftOut - 1 && t("front", "手前");
  return (
    <section class="panel layout" aria-label={t("Layout", "番号の割り当て")}>
      <header>
        <h2>{t("Layout", "番号の割り当て")}</h2>
        <span class="hint">
          {t(
            `${figure(grid.slots)} sprites in each. Higher numbers are drawn in front; ${grid.none} means none.`,
            `各 ${figure(grid.slots)} 枚。番号が大きいほど手前に表示されます。${grid.none} は「なし」です。`,
          )}
        </span>
      </header>
      <div class="table">
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Row", "行")}</th>
              {grid.groups.map((name, group) => (
                <th key={name} scope="col" style={{ "--group": group }}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {grid.rows.map((cells, row) => (
              <tr key={row} style={{ "--nearness": row / grid.rows.length }}>
                <th scope="row">
                  <small>{depthOf(row)}</small> {row}
                </th>
                {cells.map(([first, last], group) => (
                  <td key={group} style={{ "--group": group }}>
                    {t(`${first} to ${last}`, `${first} ～ ${last}`)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {grid.rowsLeftOut > 0 && (
          <Hint>
            {t(
              `… and ${figure(grid.rowsLeftOut)} more rows`,
              `…ほか ${figure(grid.rowsLeftOut)} 行`,
            )}
          </Hint>
        )}
      </div>
    </section>
  );
}

export function Pictures({ isShown }: { isShown: boolean }) {
  const t = useTranslate();
  const [values, bind] = useForm({
    rows: "10",
    groups: "",
    pictures: "1000",
    base: "0",
    mode: "number",
    form: "step",
    by: "row",
    row: "CSelf10",
    y: "CSelf10",
    tile: "32",
    group: "CSelf11",
    index: "CSelf12",
    number: "CSelf10",
    counters: "V100",
    out: "CSelf13",
    temp: "CSelf80",
    engine: "",
  });
  const { mode, by } = values;
  const isCommonEvent = values.form === "common";
  const usualGroups = t("object, enemy, hero", "置物, 敵, 主人公");
  const takesDepth = mode === "number" || mode === "allocate";
  const uses = {
    row: takesDepth && by === "row",
    y: takesDepth && by === "y",
    tile: takesDepth && by === "y",
    group: takesDepth,
    index: mode === "number",
    number: mode === "decode",
    counters: mode === "allocate" || mode === "reset",
  };
  const unused = Object.entries(uses).flatMap(([key, isUsed]) => (isUsed ? [] : [[key, ""]]));
  const request = {
    ...values,
    ...Object.fromEntries(unused),
    job: "pictures" as const,
    groups: values.groups || usualGroups,
    ...(isCommonEvent && asCommonEvent("picture-number")),
  };
  const reply = useAnswer(isShown ? request : undefined);
  const input = (key: keyof typeof uses, label: string) =>
    uses[key] && <TextField label={label} {...bind(key)} />;

  return (
    <div class="split generator">
      <Form reply={reply}>
        <Group title={t("Layout", "番号の割り当て")}>
          <TextField
            wide
            label={t("Groups, from back to front", "グループ（奥から順に）")}
            placeholder={usualGroups}
            {...bind("groups")}
          />
          <TextField wide label={t("Rows of depth", "奥行きの行数")} {...bind("rows")} />
          <TextField label={t("First number", "先頭の番号")} {...bind("base")} />
          <TextField label={t("How many", "使う個数")} {...bind("pictures")} />
        </Group>
        <Group title={t("Code", "作るコード")}>
          <SelectField
            wide
            label={t("Job", "処理")}
            choices={[
              ["number", t("Work out a sprite's number", "ピクチャ番号を計算する")],
              ["decode", t("Split a number into its parts", "番号を行とグループに分解する")],
              ["allocate", t("Take the next free number", "空いている番号を取得する")],
              ["reset", t("Free every number", "すべての番号を解放する")],
            ]}
            {...bind("mode")}
          />
          <SelectField
            label={t("Form", "形式")}
            choices={[
              ["step", t("Code to paste", "貼り付けるコード")],
              ["common", t("Common event", "コモンイベント")],
            ]}
            {...bind("form")}
          />
          {takesDepth && (
            <SelectField
              label={t("Depth from", "奥行きの決め方")}
              choices={[
                ["row", t("A row", "行の番号")],
                ["y", t("Y at its feet", "足元のY座標")],
              ]}
              {...bind("by")}
              option={undefined}
            />
          )}
          {input("row", t("Row", "行"))}
          {input("y", t("Y", "Y座標"))}
          {input("tile", t("Row height", "1行の高さ"))}
          {input("group", t("Group", "グループ"))}
          {input("index", t("Index", "何枚目か"))}
          {input("number", t("Number", "ピクチャ番号"))}
          {input("counters", t("Counts", "枚数の変数"))}
          <Destination {...{ bind, isCommonEvent }} />
        </Group>
      </Form>
      <div class="stack">
        {reply.answer?.grid && <Layout grid={reply.answer.grid} />}
        <Generated {...reply} name="picture-number" isCommonEvent={isCommonEvent} />
      </div>
    </div>
  );
}
