// Ids stay with their elements and are never used again.

/** Each document has its own prefix, so an id from the page before a navigation finds nothing on this one. */
const prefix = Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => (10 + (byte % 26)).toString(36)).join(
  "",
);
let count = 0;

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
  return Number(id.slice(prefix.length)) > Number(than.slice(prefix.length));
}

export function hasId(element: Element): boolean {
  return idsOfElements.has(element);
}

export function idOf(element: Element): string {
  let id = idsOfElements.get(element);
  if (!id) {
    id = newId();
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
