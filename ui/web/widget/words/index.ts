import { english } from "./en";
import { ukrainian } from "./uk";
import { vietnamese } from "./vi";

export type Words = typeof english;

/** The words for a language tag such as `uk-UA`. A language that the widget does not speak gets English. */
export function wordsFor(tag: string): Words {
  const primary = tag.toLowerCase().split(/[-_]/)[0];
  return [ukrainian, vietnamese].find((words) => words.language === primary) ?? english;
}
