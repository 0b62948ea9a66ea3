// Times dist/wolfev.exe under Wine and dist/wolfev.html in Chromium, beside build/wolfev.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import * as programs from "../tests/dist/programs.ts";

const processRounds = 41;
const pageRounds = 9;

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

function printTable(heads: string[], rows: (string | number)[][]): void {
  const cell = (value: string | number) => (typeof value === "number" ? value.toFixed(1) : value);
  const lines = [heads, heads.map((_, column) => (column === 0 ? "---" : "--:")), ...rows];
  console.log(lines.map((row) => `| ${row.map(cell).join(" | ")} |\n`).join(""));
}

/** The median of each, run in turn. */
function timeInTurn(jobs: (() => unknown)[]): number[] {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < processRounds; round++) {
    jobs.forEach((job, place) => {
      const start = performance.now();
      job();
      times[place]?.push(performance.now() - start);
    });
  }
  return times.map(median);
}

/** Runs in the page: notes how long each answer of the worker takes. */
function watchWorker(): void {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (this: Worker, ...message: [unknown]) {
    const start = performance.now();
    this.addEventListener("message", () => performance.measure("answer", { start }), {
      once: true,
    });
    postMessage.apply(this, message);
  };
}

/** Runs in the worker: notes how long the browser takes to hand over each file. */
function watchReads(): void {
  const reader = Reflect.get(self, "FileReaderSync").prototype;
  const read = reader.readAsArrayBuffer;
  reader.readAsArrayBuffer = function (blob: Blob) {
    const start = performance.now();
    const bytes = read.call(this, blob);
    performance.measure("read", { start });
    return bytes;
  };
}

function takeReadingTime(): number {
  const reads = performance.getEntriesByName("read");
  performance.clearMeasures();
  return reads.reduce((sum, read) => sum + read.duration, 0);
}

/** Runs in the page: the time from the next drop until its findings have been painted. */
async function timeDrop(): Promise<{ shown: number; worker: number }> {
  const frame = () => new Promise(requestAnimationFrame);
  const old = document.querySelector(".findings");
  performance.clearMeasures();
  const { timeStamp } = await new Promise<Event>((done) => addEventListener("drop", done));
  while (old?.isConnected || !document.querySelector(".findings")) await frame();
  await new Promise((painted) => setTimeout(painted));
  const worker = performance.getEntriesByName("answer")[0]?.duration ?? Number.NaN;
  return { shown: performance.now() - timeStamp, worker };
}

/** Runs in the page: each frame's length while the listing scrolls by 30 lines a frame. */
async function timeScrolling(): Promise<number[]> {
  const rows = document.querySelector(".check .rows");
  const frames: number[] = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    rows?.scrollBy(0, 660);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

async function openPage(browser: Browser): Promise<[Page, number]> {
  const page = await browser.newPage({ locale: "en-US" });
  await page.addInitScript(watchWorker);
  await page.goto(pathToFileURL(programs.webPage).href);
  const ready = await page.waitForFunction(
    () => document.querySelector(".line.chosen") && performance.now(),
  );
  await page.workers()[0]?.evaluate(watchReads);
  return [page, Number(await ready.jsonValue())];
}

async function dropOn(page: Page, path: string) {
  const timed = page.evaluate(timeDrop);
  await page.waitForTimeout(500);
  await programs.drop(page, path);
  const { shown, worker } = await timed;
  const reading = (await page.workers()[0]?.evaluate(takeReadingTime)) ?? Number.NaN;
  return { shown, reading, core: worker - reading };
}

async function pageRow(browser: Browser, name: string, path: string) {
  const rounds: number[][] = [];
  while (rounds.length < pageRounds) {
    const [page, opening] = await openPage(browser);
    const { shown, reading, core } = await dropOn(page, path);
    rounds.push([opening, shown, reading, core, (await dropOn(page, path)).core]);
    await page.close();
  }
  return [name, ...[0, 1, 2, 3, 4].map((column) => median(rounds.map((row) => row[column] ?? 0)))];
}

async function scrollingRow(browser: Browser, game: string, title: RegExp) {
  const [page] = await openPage(browser);
  await dropOn(page, game);
  const event = page.locator(".check .event-select");
  const label = await event.locator("option", { hasText: title }).innerText();
  const start = performance.now();
  await event.selectOption({ label });
  await page.waitForFunction(
    () => (document.querySelector(".check .rows")?.scrollHeight ?? 0) > 400_000,
  );
  const opening = performance.now() - start;
  const frames = await page.evaluate(timeScrolling);
  return ["19,396 lines", opening, median(frames), Math.max(...frames)];
}

const folder = mkdtempSync(join(tmpdir(), "wolfev-"));
const snippet = join(folder, "snippet.txt");
writeFileSync(snippet, "[121][4,0]<0>(2000000,1,0,256)()\n".repeat(10));
const game = join(programs.root, "../shared/corpus/niyoniyo");
const inputs = Object.entries({ "Ten lines": snippet, niyoniyo: game }).filter(([, path]) =>
  existsSync(path),
);

programs.startWine();
printTable(
  ["Input", "Linux, ms", "Less start-up", "Wine, ms", "Less start-up"],
  inputs.map(([name, path]) => {
    const [linux = 0, linuxStart = 0, wine = 0, wineStart = 0] = timeInTurn(
      [programs.native, programs.windows].flatMap((run) => [
        () => run(["lint", path]),
        () => run(["--version"]),
      ]),
    );
    return [name, linux, linux - linuxStart, wine, wine - wineStart];
  }),
);
programs.stopWine();

const browser = await chromium.launch(programs.browserOptions());
const rows = [];
for (const [name, path] of inputs) rows.push(await pageRow(browser, name, path));
printTable(
  ["Input", "Page opens, ms", "Drop to findings", "Reading files", "The core", "The core, again"],
  rows,
);
if (existsSync(game)) {
  const row = await scrollingRow(browser, game, /^Common 749\b/);
  printTable(["Event", "Opens, ms", "Median frame", "Longest frame"], [row]);
}
await browser.close();
rmSync(folder, { recursive: true });
