// node bench/dist/main.ts [windows|page [INPUT...]]

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { root } from "../../tests/dist/programs.ts";
import { timePage } from "./page.ts";
import { timeWindows } from "./windows.ts";

const [suite, ...names] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "wolfev-"));
execFileSync(join(root, "build/wolfev_bench"), ["--write-inputs", scratch]);
const inputs = [
  { name: "niyoniyo", path: join(root, "../shared/corpus/niyoniyo"), event: "749" },
  ...readdirSync(scratch).map((file) => ({
    name: basename(file, ".txt"),
    path: join(scratch, file),
    event: "0",
  })),
].filter(({ name, path }) => existsSync(path) && (names.length === 0 || names.includes(name)));

if (suite !== "page") await timeWindows(inputs, scratch);
if (suite !== "windows") await timePage(inputs, scratch);
rmSync(scratch, { recursive: true });
