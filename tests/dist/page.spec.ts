import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { drop, native, root, webPage } from "./programs.ts";

const test = base.extend<{ cwd: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from here.
  cwd: async ({}, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    await use(info.outputDir);
  },
  page: async ({ page, context }, use) => {
    const mishaps: string[] = [];
    page.on("pageerror", (error) => mishaps.push(error.message));
    context.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) mishaps.push(request.url());
    });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(pathToFileURL(webPage).href);
    await expect(page.locator(".line.chosen")).toBeVisible();
    await use(page);
    expect(mishaps).toEqual([]);
  },
});

function block(lines: string[]): string {
  return ["WoditorEvCOMMAND_START", ...lines, "WoditorEvCOMMAND_END", ""].join("\n");
}

function shown(page: Page) {
  return page.locator(".view:not([hidden])");
}

async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("Control+V");
}

async function copied(page: Page): Promise<string> {
  await shown(page).getByRole("button", { name: "Copy" }).click();
  await expect(shown(page).getByRole("button", { name: "Copied" })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function downloaded(page: Page, button = "Download"): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await shown(page).getByRole("button", { name: button }).click();
  return readFileSync(await (await download).path());
}

function withWindowsLineEnds(words: string): string {
  return native(words.split(" ")).output.replaceAll("\n", "\r\n");
}

function messagesOf(path: string, language = "en"): string[] {
  const { findings } = JSON.parse(
    native(["lint", path, "--format=json", "--lang", language]).output,
  );
  return findings.map((finding: { message: string }) => finding.message);
}

test("it is one small file that opens with the sample, in either language", async ({ page }) => {
  expect(statSync(webPage).size).toBeLessThan(4_000_000);
  const messages = page.locator(".finding strong");
  await expect(messages).toHaveText(messagesOf("samples/shooter/en.txt"));
  await expect(page.locator(".line.chosen")).toContainText("Break Loop");
  await expect(page.locator(".arrow.chosen")).toHaveAttribute("style", /--length: ?34;/);

  await page.locator(".finding > button", { hasText: "long-disabled-loop" }).press("Enter");
  await expect(page.locator(".line.chosen")).toContainText("Repeat Loop [ 0 ] Times");
  await page.getByRole("radio", { name: "English" }).press("ArrowLeft");
  await expect(messages).toHaveText(messagesOf("samples/shooter/ja.txt", "ja"));
});

test("a dropped game is checked, and a bad file leaves the page working", async ({ page, cwd }) => {
  writeFileSync(join(cwd, "壊れた.mps"), "\0\0\0\0");
  await drop(page, join(cwd, "壊れた.mps"));
  const refusal = page.locator(".message.error");
  await expect(refusal).toHaveText(native(["lint", "壊れた.mps"], { cwd }).errors);

  const game = join(cwd, "ゲーム");
  cpSync(join(root, "samples/stutter"), game, { recursive: true });
  writeFileSync(join(game, "title.png"), "7 bytes");
  await page.workers()[0]?.evaluate(() => {
    const reader = Reflect.get(self, "FileReaderSync").prototype;
    const read = reader.readAsArrayBuffer;
    reader.readAsArrayBuffer = function (blob: Blob) {
      if (blob.size === 7) throw new Error("an image was read");
      return read.call(this, blob);
    };
  });
  await drop(page, game);
  await expect(page.locator(".finding strong")).toHaveText(messagesOf(game));
  await expect(refusal).toHaveCount(0);
});

test("a dropped folder is listed whole, whatever its names", async ({ page, cwd }) => {
  const names = ["　村.txt", " a.txt", "~town.txt", "con.txt", "森　/b.txt", "Ver1./c.txt"];
  for (const name of names) {
    mkdirSync(dirname(join(cwd, "maps", name)), { recursive: true });
    writeFileSync(join(cwd, "maps", name), block(["[0][0,0]<0>()()"]));
  }
  await drop(page, join(cwd, "maps"));
  await expect(page.getByRole("status")).toContainText(`${names.length} events`);

  mkdirSync(join(cwd, "empty"));
  await drop(page, join(cwd, "empty"));
  await expect(page.locator(".message.error")).toHaveText(
    native(["lint", "empty"], { cwd }).errors,
  );
});

test("files can be dropped together, but folders only one at a time", async ({ page }) => {
  const sample = (name: string) => join(root, "samples", name);
  await drop(page, sample("slide.txt"), sample("bounce.txt"));
  await expect(page.getByRole("status")).toContainText("2 events");
  await drop(page, sample("stutter"), sample("shooter"));
  await expect(page.getByRole("dialog")).toContainText("one folder at a time");
});

test("what was said of one input is not taken for the next", async ({ page }) => {
  await page.getByRole("link", { name: "Convert" }).click();
  await page.getByLabel("This is the entire program").check();
  await page.getByLabel("Version of Game.exe").first().selectOption("2");
  await drop(page, join(root, "samples/slide.txt"));
  await expect(page.getByRole("status")).toContainText("slide.txt");
  await expect(page.getByLabel("This is the entire program")).not.toBeChecked();
  await expect(page.getByLabel("Version of Game.exe").first()).toHaveValue("");
});

test("pasted text stays text, and a long event is drawn only where it shows", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)></script>";
  const comments = Array<string>(20_000).fill(`[103][0,1]<0>()("${markup}")`);
  await paste(page, block([...comments, "[121][4,0]<0>(2000000,1,0,12288)()"]));
  await expect(page.locator(".line.chosen .number")).toHaveText("20000");
  await expect(page.locator(".line.chosen")).toBeInViewport();
  await expect(page.locator(".line.comment").last()).toContainText(markup);
  expect(await page.locator(".line").count()).toBeLessThan(200);
  await expect(page.locator("img")).toHaveCount(0);
});

test("a file in CP932 is read", async ({ page, cwd }) => {
  const input = block(['[103][0,1]<0>()("表示①～髙")']);
  const path = join(cwd, "old.txt");
  writeFileSync(path, execFileSync("iconv", ["-f", "UTF-8", "-t", "CP932"], { input }));
  await page.locator("input[name=file]").setInputFiles(path);
  await page.getByLabel("Encoding").selectOption("CP932");
  await expect(page.locator(".line.comment")).toContainText("表示①～髙");
});

test("a tween is drawn, copied and saved as the command line makes it", async ({ page, cwd }) => {
  await page.getByRole("link", { name: "Tween" }).click();
  const field = (name: string) => shown(page).getByLabel(name, { exact: true });
  await field("To").fill("oops");
  await expect(page.locator(".message.error")).toContainText("--to does not take `oops`");
  await expect(field("To")).toHaveAttribute("aria-invalid", "true");
  await field("To").fill("90");
  await field("Easing").selectOption("linear");
  await field("Pause").click();
  await field("Frame").fill("20");
  await expect(page.locator(".reading")).toHaveText("Frame 20 Value 30");
  const tween = "gen tween --from 0 --to 90 --frames 60 --picture 1 --move x";
  expect(await copied(page)).toBe(
    withWindowsLineEnds(`${tween} --form loop --out CSelf10 --temp CSelf80`),
  );

  await field("Form").selectOption("common");
  await page.getByRole("radio", { name: "日本語" }).check();
  native(`${tween} --form common --lang ja -o tween.common`.split(" "), { cwd });
  expect(await downloaded(page, "保存")).toEqual(readFileSync(join(cwd, "tween.common")));
});

test("picture numbers are laid out and copied", async ({ page }) => {
  await page.getByRole("link", { name: "Picture numbers" }).click();
  await page.getByLabel("Groups, from back to front").fill("shadow,body");
  await page.getByLabel("Rows of depth").fill("2");
  const ranges = ["0 to 249", "250 to 499", "500 to 749", "750 to 999"];
  await expect(page.getByRole("cell")).toHaveText(ranges);
  expect(await copied(page)).toBe(
    withWindowsLineEnds(
      "gen picture-number --rows 2 --groups shadow,body --row CSelf10 --group CSelf11 " +
        "--index CSelf12 --out CSelf13 --temp CSelf80",
    ),
  );
});

test("events are converted, in a narrow window too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await drop(page, join(root, "samples/slide.txt"));
  await expect(page.getByRole("status")).toContainText("slide.txt");
  for (const name of ["Check", "Tween", "Picture numbers", "Convert"]) {
    await page.getByRole("link", { name }).click();
    await expect(shown(page).locator("[aria-busy=false]")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThan(361);
  }
  expect(await copied(page)).toBe(withWindowsLineEnds("optimize samples/slide.txt"));
  await expect(page.locator(".report")).toContainText("1 event rewritten");
  await page.getByRole("radio", { name: /^C\+\+/ }).check();
  const cpp = native(["cpp", "slide.txt"], { cwd: join(root, "samples") }).output;
  expect(`${await downloaded(page)}`).toBe(cpp.replaceAll("\n", "\r\n"));
});

test("a binary file is optimized as the command line does it", async ({ page, cwd }) => {
  native("gen tween --ease back-out --form common -o in.common".split(" "), { cwd });
  native("optimize in.common -o out.common".split(" "), { cwd });
  await drop(page, join(cwd, "in.common"));
  await page.getByRole("link", { name: "Convert" }).click();
  await expect(page.locator(".files")).toContainText("in.common");
  expect(await downloaded(page)).toEqual(readFileSync(join(cwd, "out.common")));
});
