// The words that an element shows.

import { builtIn } from "./builtin";
import { startsPrivatePart } from "./privacy";
import { childrenOf, isElement, isText } from "./tree";

/** What is inside these is a field's value or is not for reading, so it is never part of a name. */
const WORDLESS =
  "input,textarea,select,script,style,noscript,iframe,[contenteditable]:not([contenteditable=false])," +
  "[role=textbox]:not([aria-readonly=true]),[role=combobox],[role=menu],[role=treeitem] [role=group]";

/** Collapses white space, and drops the invisible characters that libraries use as spacers. */
export function tidy(text: string | null | undefined): string {
  if (!text || !/[^\S ]|^ | $| {2}|[\u200b-\u2069]/.test(text)) return text ?? "";
  return text
    .replace(/[\u200b\u200e\u200f\u2066-\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const withoutHalfCharacter = text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  return `${withoutHalfCharacter}…`;
}

export function isInline(display: string): boolean {
  return display === "inline" || display === "contents";
}

export interface Reading {
  /** Parts to pass over. */
  skip?: (element: Element) => boolean;
  /** Reads what the eye sees, where a name would read `aria-label` and pass over `aria-hidden`. */
  asSeen?: boolean;
  /** Also reads what is not drawn, as a closed tooltip that names its button is not. */
  withHidden?: boolean;
}

/** The words inside an element, one entry for each line or block. */
export function linesIn(element: Element, reading: Reading = {}): string[] {
  return rawWords(element, reading).split("\n").map(tidy).filter(Boolean);
}

export function wordsIn(element: Element, reading: Reading = {}): string {
  const only = builtIn(element).firstChild;
  const isPlain =
    only &&
    only === builtIn(element).lastChild &&
    isText(only) &&
    !builtIn(element).shadowRoot &&
    !builtIn(element).matches("slot");
  return isPlain ? tidy(only.data) : linesIn(element, reading).join(" ");
}

function rawWords(element: Element, reading: Reading): string {
  let words = "";
  for (const child of childrenOf(element)) {
    if (isText(child)) words += child.data.replaceAll("\n", " ");
    if (!isElement(child) || isPassedOver(child, reading)) continue;

    const style = getComputedStyle(child);
    // A hidden element can still be read as a whole: a closed list's options, or the target of `aria-labelledby`.
    const isInvisible = style.visibility !== "visible" && getComputedStyle(element).visibility === "visible";
    if ((style.display === "none" || isInvisible) && !reading.withHidden) continue;
    const given = reading.asSeen
      ? null
      : (builtIn(child).getAttribute("aria-label") ?? builtIn(child).getAttribute("alt"));
    const inner = given || rawWords(child, reading);
    const staysInLine = isInline(style.display) && !given && builtIn(child).localName !== "br";
    words += staysInLine ? inner : `\n${inner}\n`;
  }
  return words;
}

function isPassedOver(element: Element, reading: Reading): boolean {
  if (startsPrivatePart(element) || builtIn(element).matches(WORDLESS)) return true;
  const isDecoration = reading.asSeen
    ? builtIn(element).localName === "svg"
    : builtIn(element).matches("[aria-hidden=true],[role=listbox]");
  return isDecoration || reading.skip?.(element) === true;
}
