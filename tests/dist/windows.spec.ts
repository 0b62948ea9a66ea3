import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "@playwright/test";
import {
  native,
  root,
  startWine,
  stopWine,
  windows,
  windowsProgram,
  wineEnvironment,
} from "./programs.ts";

// 表 and ソ end in the byte of `\` in CP932, which has no 🐺 at all.
const game = "表示ソフト 🐺";
const snippet = [
  "WoditorEvCOMMAND_START",
  '[103][0,1]<0>()("表示①～ｿ\\")',
  "[121][4,0]<0>(2000000,6,7,8192)()",
  "WoditorEvCOMMAND_END",
  "",
].join("\r\n");
const tween = "gen tween --from 0 --to 90 --frames 30 --elapsed V1 --out V2 --temp V9".split(" ");

let cwd = "";

function iconv(input: string | Buffer, from: string, to: string): Buffer {
  return execFileSync("iconv", ["-f", from, "-t", to], { input });
}

function editor(action: "copy" | "paste", text = ""): string {
  const program = join(dirname(windowsProgram), "editor_clipboard.exe");
  const input = iconv(text, "UTF-8", "CP932");
  const pasted = execFileSync("wine64", [program, action], { env: wineEnvironment, input });
  return `${iconv(pasted, "CP932", "UTF-8")}`;
}

/** What a console of the program's own shows, up to where it waits for the Enter key. */
async function windowOf(command: string): Promise<{ shown: string; status: number }> {
  const terminal = spawn("script", ["-qec", `stty cols 200 rows 200; ${command}`, "/dev/null"], {
    cwd,
    env: wineEnvironment,
  });
  const closed = once(terminal, "close");
  let shown = "";
  terminal.stdout.setEncoding("utf8").on("data", (text: string) => {
    shown += text;
  });
  await expect.poll(() => shown).toContain("キーを押すと閉じます");
  expect(terminal.exitCode).toBeNull();
  terminal.stdin.write("\r");
  const [status] = await closed;
  return { shown: stripVTControlCharacters(shown), status };
}

test.beforeAll(() => {
  startWine();
  cwd = mkdtempSync(join(tmpdir(), "wolfev-"));
  cpSync(join(root, "samples/stutter"), join(cwd, game), { recursive: true });
  writeFileSync(join(cwd, "コード.txt"), snippet);
  writeFileSync(join(cwd, "932.txt"), iconv(snippet, "UTF-8", "CP932"));
  writeFileSync(join(cwd, "16.txt"), iconv(snippet, "UTF-8", "UTF-16"));
});

test.afterAll(() => {
  stopWine();
  rmSync(cwd, { recursive: true });
});

test("every command says what it says on Linux, and in Japanese", () => {
  for (const words of [
    ["lint", game, "--notes"],
    ["lint", game, "--format", "json"],
    ["lint", "ない"],
    ["loops", game],
    ["refs", game, "V1"],
    ["rule", "long-break"],
    ["show", "932.txt", "--encoding", "CP932"],
    ["show", "16.txt", "--encoding", "UTF-16", "--format", "code"],
    ["show", "コード.txt", "--encoding", "CP932"],
    ["show", "-", "--format", "code"],
    ["run", game, "--format", "json"],
    ["cpp", game, "--main"],
    [...tween, "--ease", "elastic-out"],
    ["gen", "picture-number", "--groups", "影、本体", "--table"],
  ]) {
    const setting = { cwd, input: words.includes("-") ? snippet : undefined };
    expect(windows(words, setting), `${words}`).toEqual(native([...words, "--lang=ja"], setting));
  }
});

test("files are written under Japanese names, and again over them", () => {
  const common = ["gen", "tween", "--form", "common", "--lang=ja", "-o"];
  native([...common, "linux.common"], { cwd });
  expect(windows([...common, "出力\\表.common", "--ease=quad-in"], { cwd }).status).toBe(0);
  expect(windows([...common, "出力\\表.common"], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, "出力/表.common"))).toEqual(
    readFileSync(join(cwd, "linux.common")),
  );
});

test("a game is optimized into a copy, and again over that", () => {
  const events = "Data_AutoTXT/BasicData/CommonEvent.dat.Auto.txt";
  const onLinux = native(["optimize", game, "--lang=ja", "-o", "linux"], { cwd });
  for (const place of ["配布用", "配布用\\"]) {
    expect(windows(["optimize", game, "-o", place], { cwd })).toEqual(onLinux);
  }
  expect(readFileSync(join(cwd, "配布用", events))).toEqual(
    readFileSync(join(cwd, "linux", events)),
  );
  expect(windows(["optimize", game, "-o", `${game}\\中`], { cwd }).errors).toContain("重なって");
});

test("code goes through the clipboard of an editor that uses CP932", () => {
  editor("copy", snippet);
  expect(windows(["lint", "--clipboard"]).output).toContain("問題は見つかりませんでした");
  const { variables } = JSON.parse(windows(["run", "--clipboard", "--format=json"]).output);
  expect(variables["2000000"]).toBe(42);
  expect(windows(["show", "--clipboard"]).output).toContain("表示①～ｿ\\");
  expect(windows(["show", "--clipboard", "--format=code"]).errors).toContain("Ctrl+Alt+V");
  expect(editor("paste")).toBe(snippet);

  expect(windows([...tween, "--clipboard"]).status).toBe(0);
  expect(editor("paste")).toBe(native([...tween, "--lang=ja"]).output.replaceAll("\n", "\r\n"));
  editor("copy", snippet);
  expect(windows(["optimize", "--clipboard"]).status).toBe(0);
  expect(editor("paste")).toBe(native(["optimize", "コード.txt"], { cwd }).output);
  expect(windows(["cpp", "--clipboard"]).status).toBe(0);
  expect(editor("paste")).toContain("#include <");
  expect(windows(["lint", "--clipboard"]).errors).toContain("イベントコードがありません");
});

test("a drop or a double click lints the game, and the window stays open", async () => {
  const dropped = `Z:${join(cwd, game)}`.replaceAll("/", "\\");
  copyFileSync(windowsProgram, join(cwd, game, "wolfev.exe"));
  for (const command of [`'${windowsProgram}' '${dropped}'`, `'${game}/wolfev.exe'`]) {
    const { shown, status } = await windowOf(`wine64 ${command}`);
    expect(shown).toContain("[missing-label]");
    expect(status).toBe(1);
  }
  expect((await windowOf(`wine64 '${windowsProgram}'`)).shown).toContain("アイコンにドロップ");
});
