// The values of sensitive fields. The console looks for them in frames, and keeps them in memory only.

import { builtIn } from "../../bridge/dom/builtin";
import { isInSensitivePart } from "../../bridge/dom/privacy";
import type { Root } from "../../bridge/dom/tree";
import { tidy } from "../../bridge/dom/words";
import { kindOf } from "../../bridge/read/kinds";
import { isSensitive } from "../../bridge/read/secrets";
import { textOf } from "../../bridge/read/values";
import { findInRoots } from "./roots";

export interface Secret {
  field: string;
  value: string;
}

export const TEXT_FIELDS = "input,textarea,[contenteditable]:not([contenteditable=false])";

export function isSensitiveField(element: Element): boolean {
  const kind = kindOf(element);
  if (kind !== "input" && kind !== "textarea") return false;
  return isSensitive({ element, kind, inSensitivePart: isInSensitivePart(element) }, nameOf(element));
}

export function secretsIn(roots: Root[]): Secret[] {
  return findInRoots(roots, TEXT_FIELDS).flatMap((field) => secretOf(field) ?? []);
}

export function secretOf(element: Element): Secret | undefined {
  if (!builtIn(element).matches(TEXT_FIELDS)) return undefined;
  const value = textOf(element).trim();
  if (value === "" || !isSensitiveField(element)) return undefined;
  // Every manifest says "password" of a password field, so such a value cannot be told from the field's description.
  const field = nameOf(element);
  const description = [
    field,
    ...["type", "name", "id", "autocomplete"].map((name) => builtIn(element).getAttribute(name)),
  ];
  return description.some((words) => words?.includes(value)) ? undefined : { field, value };
}

/** The bridge's own naming reads the whole page, which is too slow to do for each key and each frame. */
function nameOf(element: Element): string {
  const label = builtIn(element as HTMLInputElement).labels?.[0];
  const ownWords = [...(label?.childNodes ?? [])].filter((node) => !builtIn(node).contains(element));
  const names = [
    builtIn(element).getAttribute("aria-label"),
    ownWords.map((node) => builtIn(node).textContent).join(""),
    builtIn(element).getAttribute("placeholder"),
    builtIn(element).getAttribute("name"),
    builtIn(element).id,
  ];
  return names.map((name) => tidy(name ?? "")).find((name) => name !== "") ?? "";
}
