// Times dist/wolfev.html in Chromium, beside build/wolfev.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import * as programs from "../../tests/dist/programs.ts";
import { beside, fastest, type Input, median, printTable, timeProcess } from "./timing.ts";

/** An author takes at least this long to find what to drop. */
const pauseBeforeDrop = 2000;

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
async function timeUntilShown(): Promise<number> {
  const old = document.querySelector(".findings");
  const { timeStamp } = await new Promise<Event>((done) => addEventListener("drop", done));
  while (old?.isConnected || !document.querySelector(".findings")) {
    await new Promise(requestAnimationFrame);
  }
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - timeStamp;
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
  await page.waitForTimeout(pauseBeforeDrop);
  return [page, Number(await ready.jsonValue())];
}

/** How long the worker takes over what an action asks of it, less the browser's reading of files. */
async function timeAnswer(page: Page, action: () => Promise<unknown>): Promise<number> {
  await page.evaluate(() => performance.clearMeasures());
  await action();
  const answered = await page.waitForFunction(
    () => performance.getEntriesByName("answer")[0]?.duration,
  );
  await page.locator(".view:not([hidden]) [aria-busy=false]").waitFor();
  return (
    Number(await answered.jsonValue()) - ((await page.workers()[0]?.evaluate(takeReadingTime)) ?? 0)
  );
}

async function inputRow(browser: Browser, { name, path }: Input, copy: string) {
  const native = (...words: string[]) => timeProcess(programs.native, [...words, path]);
  const [start = 0, ...nativeTimes] = await fastest(3, () => {
    rmSync(copy, { recursive: true, force: true });
    return [
      timeProcess(programs.native, ["--version"]),
      native("lint", "--notes", "--format", "json"),
      native("optimize", "-o", copy),
      native("cpp"),
    ];
  });
  const times = await fastest(15, async () => {
    const [page, opening] = await openPage(browser);
    const shown = page.evaluate(timeUntilShown);
    const row = [
      await timeAnswer(page, () => programs.drop(page, path)),
      await timeAnswer(page, () => page.getByRole("link", { name: "Convert" }).click()),
      await timeAnswer(page, () => page.getByRole("radio", { name: /^C\+\+/ }).check()),
      opening,
      await shown,
    ];
    await page.close();
    return row;
  });
  return [name, ...times.map((time, job) => beside(time, (nativeTimes[job] ?? 0) - start))];
}

async function scrollingRow(browser: Browser, game: string, title: RegExp) {
  const [page] = await openPage(browser);
  await timeAnswer(page, () => programs.drop(page, game));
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

export async function timePage(inputs: Input[], scratch: string): Promise<void> {
  const browser = await chromium.launch(programs.browserOptions());
  const rows = [];
  for (const input of inputs) rows.push(await inputRow(browser, input, join(scratch, "optimized")));
  printTable(
    ["wolfev.html, ms", "Check", "Optimize", "C++", "Page opens", "Drop to findings"],
    rows,
  );
  const game = inputs.find((input) => input.name === "niyoniyo");
  if (game) {
    const row = await scrollingRow(browser, game.path, /^Common 749\b/);
    printTable(["Event", "Opens, ms", "Median frame", "Longest frame"], [row]);
  }
  await browser.close();
}
