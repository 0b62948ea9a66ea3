// Times dist/wolfev.exe under Wine, beside build/wolfev.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { native, startWine, stopWine, windows } from "../../tests/dist/programs.ts";
import { beside, fastest, type Input, printTable, timeProcess } from "./timing.ts";

export async function timeWindows(inputs: Input[], scratch: string): Promise<void> {
  const copy = join(scratch, "optimized");
  const jobs: ((input: Input) => string[])[] = [
    ({ path }) => ["lint", path],
    ({ path }) => ["loops", path],
    ({ path }) => ["show", path],
    ({ path, event }) => ["run", path, "--event", event, "--set", "V2=1"],
    ({ path }) => ["refs", path, "--whole", "--unused"],
    ({ path }) => ["cpp", path],
    ({ path }) => ["optimize", path, "--whole", "-o", copy],
  ];
  const time = (start: typeof native, words: string[]) => {
    rmSync(copy, { recursive: true, force: true });
    return timeProcess(start, words);
  };
  const cell = async (words: string[]) => {
    const [linux = 0, wine = 0, linuxStart = 0, wineStart = 0] = await fastest(2, () =>
      [words, ["--version"]].flatMap((each) => [time(native, each), time(windows, each)]),
    );
    // Under Wine, start-up is nearly all Wine's own.
    return beside(Math.max(wine - wineStart, 0), linux - linuxStart);
  };

  startWine();
  const rows: string[][] = [];
  for (const job of jobs) {
    const row: string[] = [];
    for (const input of inputs) {
      row[0] = `\`${job(input)[0]}\``;
      row.push(await cell(job(input)));
    }
    rows.push(row);
  }
  rows.push([
    "`gen tween`",
    await cell("gen tween --from 0 --to 240 --frames 30 --ease bounce-out --table".split(" ")),
  ]);
  stopWine();
  printTable(["wolfev.exe, ms", ...inputs.map((input) => input.name)], rows);
}
