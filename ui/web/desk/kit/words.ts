// The page's own words. What is said about a request comes from the server, already translated.

import translations from "resources:translations";
import { keptForGood } from "./storage";

const SETTING = "drawbridge-desk-language";

export const LANGUAGES = Object.keys(translations);

const wishes = [keptForGood.getItem(SETTING) ?? "", ...navigator.languages.map((tag) => tag.split("-")[0] ?? "")];
let current = wishes.find((code) => LANGUAGES.includes(code)) ?? "en";

export function language(): string {
  return current;
}

export function chooseLanguage(code: string): void {
  keptForGood.setItem(SETTING, code);
  current = code;
}

/** In that language itself. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

/** `english` must be one literal in double quotes, for `./dev translations` to find it. */
export function tr(english: string, ...values: (string | number)[]): string {
  return withValues(translations[current]?.[english] ?? english, ...values);
}

/** Puts the first value in place of %1, and so on. */
export function withValues(pattern: string, ...values: (string | number)[]): string {
  return pattern.replace(/%(\d)/g, (_, place) => values[place - 1]?.toLocaleString(current) ?? "");
}
