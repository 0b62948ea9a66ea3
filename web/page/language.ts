import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Language } from "./protocol.ts";

export type Translate = (english: string, japanese: string) => string;

export const LanguageContext = createContext<Language>("en");

export function browserLanguage(): Language {
  return navigator.language.startsWith("ja") ? "ja" : "en";
}

export function translator(language: Language): Translate {
  return (english, japanese) => (language === "ja" ? japanese : english);
}

/** Every text stands in both languages side by side: `t("Copy", "コピー")`. */
export function useTranslate(): Translate {
  return translator(useContext(LanguageContext));
}

export function figure(count: number): string {
  return count.toLocaleString("en-US");
}
