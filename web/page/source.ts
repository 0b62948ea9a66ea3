import englishSample from "../../samples/shooter/en.txt";
import japaneseSample from "../../samples/shooter/ja.txt";
import type { Language, Source } from "./protocol.ts";

export const samples: Record<Language, Source> = {
  en: { paths: ["sample"], text: englishSample, files: [] },
  ja: { paths: ["サンプル"], text: japaneseSample, files: [] },
};

export function pasted(name: string, text: string): Source {
  return { paths: [name], text, files: [] };
}

export function chosen(list: File[]): Source {
  const files = list.map((data) => ({ name: data.webkitRelativePath || data.name, data }));
  const paths = new Set(files.map(({ name }) => name.replace(/\/.*/s, "")));
  return { paths: [...paths], files };
}

/** A path's last part. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
