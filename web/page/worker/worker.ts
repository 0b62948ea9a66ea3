import { expose } from "comlink";
import start, { type Core } from "wolfev-core";
import { type Answer, type Options, outputFolder, type Source } from "../protocol.ts";
import { cp932 } from "./cp932.ts";

const inputFolder = "/input";

async function startCore(): Promise<Core> {
  const text = atob(PACKED_CORE);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  const core = await start({ wasmBinary: await new Response(unpacked).arrayBuffer(), cp932 });
  core.FS.mkdir(outputFolder);
  core.FS.mkdir(inputFolder);
  core.FS.mount(core.WORKERFS, {}, inputFolder);
  core.FS.chdir(inputFolder);
  return core;
}

/** Empties a folder of the core's, and returns what was in it. */
function takeFiles(FS: Core["FS"], folder: string, files: Answer["files"] = {}): Answer["files"] {
  for (const name of FS.readdir(folder)) {
    if (name === "." || name === "..") continue;
    const path = `${folder}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) {
      takeFiles(FS, path, files);
      FS.rmdir(path);
    } else {
      files[path.slice(outputFolder.length + 1)] = FS.readFile(path).slice();
      FS.unlink(path);
    }
  }
  return files;
}

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function call(core: Core, request: object): Answer {
  const address = core.stringToNewUTF8(JSON.stringify(request));
  const json = core._wolfev_answer(address);
  core._free(address);
  const text = (start: number, end: number) => decoder.decode(core.HEAPU8.subarray(start, end));
  const output = core._wolfev_output();
  return {
    ...JSON.parse(text(json, core.HEAPU8.indexOf(0, json))),
    output: text(output, output + core._wolfev_output_size()),
    files: takeFiles(core.FS, outputFolder),
  };
}

const started = startCore();

const api = {
  /** A source stays open until the next. Its files are read only when the core opens them. */
  async ask(request: Options, source?: Source): Promise<Answer> {
    const core = await started;
    if (source) {
      const { files, ...input } = source;
      core.FS.unmount(inputFolder);
      core.FS.mount(core.WORKERFS, { blobs: files }, inputFolder);
      call(core, { job: "open", ...input });
    }
    return call(core, request);
  },
};

export type Api = typeof api;
expose(api);
