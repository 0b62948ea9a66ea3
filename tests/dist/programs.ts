// The three builds of wolfev, as the tests and the benchmark start them.

import { execSync, spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Page } from "@playwright/test";

export const root = resolve(import.meta.dirname, "../..");
export const windowsProgram = process.env.WOLFEV_EXE ?? join(root, "dist/wolfev.exe");
export const webPage = process.env.WOLFEV_HTML ?? join(root, "dist/wolfev.html");

export interface Transcript {
  output: string;
  errors: string;
  status: number | null;
}

export interface Setting {
  cwd?: string;
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  stdio?: "ignore";
}

function run(program: string, words: string[], setting: Setting): Transcript {
  const result = spawnSync(program, words, { cwd: root, maxBuffer: 1 << 28, ...setting });
  if (result.error) throw result.error;
  return { output: `${result.stdout}`, errors: `${result.stderr}`, status: result.status };
}

export function native(words: string[], setting: Setting = {}): Transcript {
  return run(join(root, "build/wolfev"), words, { env: { LANG: "C" }, ...setting });
}

const wineFolder = join(root, "build/wine");

/** A Japanese Windows of our own, whose code page is 932. */
export const wineEnvironment: NodeJS.ProcessEnv = {
  PATH: `/usr/lib/wine:${process.env.PATH}`,
  HOME: wineFolder,
  WINEPREFIX: join(wineFolder, "prefix"),
  WINEDEBUG: "-all",
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  LOCPATH: wineFolder,
  LC_ALL: "ja_JP.UTF-8",
};

/** The server has to outlast each program, since it holds the clipboard. */
export function startWine(): void {
  mkdirSync(join(wineFolder, "prefix"), { recursive: true });
  execSync(
    `test -d ja_JP.UTF-8 || localedef -i ja_JP -f UTF-8 ./ja_JP.UTF-8
     wineserver64 -p600
     wine64 wineboot`,
    { cwd: wineFolder, env: wineEnvironment, stdio: "ignore" },
  );
}

export function stopWine(): void {
  execSync("wineserver64 -k", { env: wineEnvironment });
}

export function windows(words: string[], setting: Setting = {}): Transcript {
  return run("wine64", [windowsProgram, ...words], { env: wineEnvironment, ...setting });
}

export function browserOptions(): { executablePath: string } {
  return { executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" };
}

/** Drops files or folders on the page, as a file manager does. */
export async function drop(page: Page, ...files: string[]): Promise<void> {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}
