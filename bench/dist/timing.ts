// What the benchmarks of the Windows program and the page share.

import type { native } from "../../tests/dist/programs.ts";

export interface Input {
  name: string;
  path: string;
  /** The event that `run` is given. */
  event: string;
}

export function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[times.length >> 1] ?? Number.NaN;
}

export function printTable(heads: string[], rows: (string | number)[][]): void {
  const cell = (value: string | number) => (typeof value === "number" ? value.toFixed(1) : value);
  const lines = [heads, heads.map((_, column) => (column === 0 ? "---" : "--:")), ...rows];
  console.log(lines.map((row) => `| ${row.map(cell).join(" | ")} |\n`).join(""));
}

/**
 * Repeats a round for about that long and at least five times, and returns each column's least.
 * With Wine or a browser beside it, a native run is often held up, which would flatter the others.
 */
export async function fastest(
  seconds: number,
  round: () => number[] | Promise<number[]>,
): Promise<number[]> {
  const end = performance.now() + seconds * 1000;
  let least = await round();
  for (let rounds = 1; rounds < 5 || performance.now() < end; rounds++) {
    least = (await round()).map((time, column) => Math.min(time, least[column] ?? time));
  }
  return least;
}

/** Of a process whose output is discarded. */
export function timeProcess(start: typeof native, words: string[]): number {
  const begun = performance.now();
  const { status } = start(words, { stdio: "ignore" });
  if (status !== 0 && status !== 1) throw new Error(`wolfev ${words.join(" ")} failed`);
  return performance.now() - begun;
}

/** A ratio to a millisecond or two would be noise. */
export function beside(time: number, nativeTime: number): string {
  return nativeTime < 2
    ? time.toFixed(0)
    : `${time.toFixed(0)} (${(time / nativeTime).toFixed(1)}×)`;
}
