// What the page asks of the C++ core in `web/core`, and what that answers.

export type Language = "en" | "ja";
export type Level = "error" | "warning" | "note";

/** Options as they were typed, named as on the command line. An empty one is left out. */
export type Options = Record<string, string | number | boolean | undefined>;

export interface Request extends Options {
  job: "check" | "listing" | "tween" | "pictures" | "cpp" | "optimize";
}

/** What the author gave: a text, or files and folders. */
export interface Source {
  paths: string[];
  text?: string;
  files: { name: string; data: Blob }[];
  engine?: string;
  encoding?: string;
}

export interface EventPlace {
  title: string;
  file: string;
  event: number;
  page: number | null;
  engine: string;
}

export interface Finding {
  rule: string;
  level: Level;
  /** Its place among the overview's events. */
  event: number;
  line: number;
  related: number[];
  message: string;
  price: string;
  /** The price rests on the overview's `guessedCount`. */
  guessed: boolean;
  chain: string;
  help: string;
}

export interface Overview {
  events: EventPlace[];
  findings: Finding[];
  guessedCount: number;
}

export interface Arrow {
  from: number;
  to: number;
  heat: number;
}

export interface Listing {
  settings: string[];
  /** A row a line, with tabs between its text, indent, kind, cost and heat from 0 to 100. */
  lines: string;
  arrows: Arrow[];
  footnote: string;
}

export interface Curve {
  /** For each frame from 0. */
  values: number[];
  /** Typical numbers stand in for variables. */
  typical: boolean;
}

export interface Grid {
  groups: string[];
  rows: [first: number, last: number][][];
  rowsLeftOut: number;
  slots: number;
  none: number;
}

export interface Answer {
  output: string;
  remarks: string;
  /** Each as the command line words it. */
  problems: string[];
  warnings: string[];
  /** What the job wrote under `outputFolder`, by its path there. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
  overview?: Overview;
  /** Of the event asked for, or of the code that was made. */
  listing?: Listing;
  curve?: Curve;
  grid?: Grid;
}

export const outputFolder = "/output";

/** A generator's options for a `.common` file, which has variables of its own. */
export function asCommonEvent(name: string): Options {
  return { output: `${outputFolder}/${name}.common`, out: "", temp: "" };
}
