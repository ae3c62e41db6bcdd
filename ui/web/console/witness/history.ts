// What was done on the page lately. The console hears of a page_do only once the widget has begun it, and by then the
// page may have moved on.

import { builtIn } from "../../bridge/dom/builtin";
import { isIgnored } from "../../bridge/dom/privacy";
import { closest, type Root } from "../../bridge/dom/tree";
import { tidy } from "../../bridge/dom/words";
import { CONTROLS } from "../../bridge/read/kinds";
import { findInRoots } from "./roots";

/** An event that a script made, and so one that a step may have made. */
export interface Touch {
  time: number;
  element: Element;
  /** For a press: the words and attributes of what was pressed, which may be an option of a dropdown. */
  pressed: string[];
  /** For a press: what the fields held just before it, since it may clear the form. */
  values: string[];
}

const MAX_TOUCHES = 400;
/** No batch is looked at this long after it began. */
const MEMORY_MS = 30_000;

let touches: Touch[] = [];
let lastHand = 0;

export function noteHand(): void {
  lastHand = Date.now();
}

/** When a person last pressed a key or the pointer. */
export function timeOfLastHand(): number {
  return lastHand;
}

export function noteTouch(element: Element, isPress: boolean, roots: Root[]): void {
  if (isIgnored(element)) return;
  const time = Date.now();
  const pressed = isPress ? wordsOfOption(element) : [];
  const values = isPress ? findInRoots(roots, "input,textarea,select").flatMap(nativeValuesOf) : [];
  touches = touches.slice(-MAX_TOUCHES).filter((touch) => time - touch.time < MEMORY_MS);
  touches.push({ time, element: closest(element, CONTROLS) ?? element, pressed, values });
}

export function touchesSince(time: number): Touch[] {
  return touches.filter((touch) => touch.time >= time);
}

/** A step may name a choice by its value or by its label. */
export function nativeValuesOf(element: Element): string[] {
  if (builtIn(element).localName === "select") {
    return [...(element as HTMLSelectElement).selectedOptions].flatMap((option) => [option.value, option.label]);
  }
  const { type, value, checked, labels } = element as HTMLInputElement;
  if (type !== "radio" && type !== "checkbox") return typeof value === "string" && value !== "" ? [value] : [];
  return checked ? [value, ...[...(labels ?? [])].map((label) => builtIn(label).textContent ?? "")] : [];
}

function wordsOfOption(element: Element): string[] {
  const option = closest(element, "[role=option],[role=radio],[role=menuitemradio],[data-value],li") ?? element;
  return [tidy(builtIn(option).textContent ?? ""), ...[...builtIn(option).attributes].map(({ value }) => value)];
}
