// node web/build.ts FOLDER: joins the page and the core that was built in FOLDER into wolfev.html.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";

const folder = resolve(process.argv[2] ?? "build/web");
const page = join(import.meta.dirname, "page");

function bundle(entry: string, options: BuildOptions = {}): string {
  const { outputFiles } = buildSync({
    ...options,
    entryPoints: [join(page, entry)],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2022",
    loader: { ".txt": "text" },
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

const packedCore = gzipSync(readFileSync(join(folder, "core.wasm"))).toString("base64");
const worker = bundle("worker/worker.ts", {
  alias: { "wolfev-core": join(folder, "core.mjs") },
  define: { PACKED_CORE: JSON.stringify(packedCore), "import.meta.url": '"file:///"' },
});
const script = bundle("main.tsx", { define: { WORKER_SCRIPT: JSON.stringify(worker) } });

const parts: Record<string, string> = {
  hash: createHash("sha256").update(script).digest("base64"),
  style: `<style>${bundle("style/page.css")}</style>`,
  script: `<script>${script}</script>`,
};
const template = readFileSync(join(page, "index.html"), "utf8");
writeFileSync(
  join(folder, "wolfev.html"),
  template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""),
);
