// Ids stay with their elements and are never used again.

import { builtIn } from "../dom/builtin";

/** Each document has its own prefix, so an id from the page before a navigation finds nothing on this one. */
const prefix = Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => (10 + (byte % 26)).toString(36)).join(
  "",
);
let count = 0;

/** The ids that the page chose itself, each with its place in the count. */
const chosenIds = new Map<string, number>();
const idsOfElements = new WeakMap<Element, string>();
const idsOfText = new WeakMap<Text, { id: string; words: string }>();

/** Lets a step tell an element that a dialog covers from one that has left. */
const elementsById = new Map<string, WeakRef<Element>>();
const forgetter = new FinalizationRegistry<string>((id) => elementsById.delete(id));

export function newId(): string {
  return `${prefix}${++count}`;
}

/** Whether one id was given out after another. */
export function isNewer(id: string, than: string): boolean {
  const placeOf = (each: string) => chosenIds.get(each) ?? Number(each.slice(prefix.length));
  return placeOf(id) > placeOf(than);
}

export function hasId(element: Element): boolean {
  return idsOfElements.has(element);
}

/** A page may name an element for scripts to aim at. Only the first element that asks for a name gets it. */
function takeChosenId(element: Element): string | undefined {
  const name = builtIn(element).getAttribute("data-drawbridge-id") ?? "";
  if (!/^[\w-]+$/.test(name) || chosenIds.has(name)) return undefined;
  chosenIds.set(name, ++count);
  return name;
}

export function idOf(element: Element): string {
  let id = idsOfElements.get(element);
  if (!id) {
    id = takeChosenId(element) ?? newId();
    idsOfElements.set(element, id);
    elementsById.set(id, new WeakRef(element));
    forgetter.register(element, id);
  }
  return id;
}

/** Text that changes is new text, so that a step's reply lists a changed message as added. */
export function idOfText(firstNode: Text, words: string): string {
  let known = idsOfText.get(firstNode);
  if (known?.words !== words) {
    known = { id: newId(), words };
    idsOfText.set(firstNode, known);
  }
  return known.id;
}

export function elementWithId(id: string): Element | undefined {
  return elementsById.get(id)?.deref();
}
