import englishSample from "../../samples/shooter/en.txt";
import japaneseSample from "../../samples/shooter/ja.txt";
import type { Translate } from "./language.ts";
import type { Language, Source } from "./protocol.ts";

export const samples: Record<Language, Source> = {
  en: { paths: ["sample"], text: englishSample, files: [] },
  ja: { paths: ["サンプル"], text: japaneseSample, files: [] },
};

export interface Opens {
  open(source: Source | Promise<Source>): Promise<void>;
}

export function pastedCode(text: string, t: Translate): Source {
  return { paths: [t("pasted code", "貼り付けたコード")], text, files: [] };
}

/** A game has thousands of these, so the core is not even told of them. */
export function isMedia(name: string): boolean {
  return /\.(png|jpe?g|bmp|gif|webp|ogg|ogv|mp3|mp4|wav|midi?|avi|mpe?g|wmv|ttf|otf)$/i.test(name);
}

export function chosen(list: File[]): Source {
  const files = list.map((data) => ({ name: data.webkitRelativePath || data.name, data }));
  const paths = new Set(files.map(({ name }) => name.replace(/\/.*/s, "")));
  return {
    paths: [...paths],
    files: files.filter(({ name }) => paths.has(name) || !isMedia(name)),
  };
}

/** A path's last part. */
export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}
