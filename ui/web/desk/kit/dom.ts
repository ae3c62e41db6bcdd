// The small pieces that the desk is built from.

import { type Child, element, fill } from "../../common/element";
import type { Revealed, Status } from "../api/views";
import { icon } from "./icons";

export { type Child, element, fill };

export const div = (className: string, children: Child[] = []) => element("div", { class: className }, children);
export const span = (className: string, children: Child[] = []) => element("span", { class: className }, children);
export const paragraph = (className: string, children: Child[] = []) => element("p", { class: className }, children);

export function button(className: string, children: Child[], onClick: () => void): HTMLButtonElement {
  const node = element("button", { type: "button", class: className }, children);
  // The second half of a double click may land on a button that the first has only just put there.
  node.addEventListener("click", (event) => event.detail <= 1 && onClick());
  return node;
}

export function iconButton(name: string, label: string, onClick: () => void): HTMLButtonElement {
  const node = element("button", { type: "button", class: "tool", "aria-label": label, title: label }, [icon(name)]);
  node.addEventListener("click", () => onClick());
  return node;
}

/** Each choice is its value, and then its words. */
export function select(choices: [string, string][], value: string, onChange?: (value: string) => void) {
  const options = choices.map(([each, words]) => element("option", { value: each }, [words]));
  const node = element("select", {}, options);
  node.value = value;
  node.addEventListener("change", () => onChange?.(node.value));
  return node;
}

export function labelled(words: string, control: HTMLElement): HTMLElement {
  control.id = newId();
  return div("field", [element("label", { for: control.id }, [words]), control]);
}

export function checkBox(words: string, isChecked: boolean, onChange?: (box: HTMLInputElement) => void) {
  const box = element("input", { type: "checkbox" });
  box.checked = isChecked;
  box.addEventListener("change", () => onChange?.(box));
  return { box, root: element("label", { class: "check" }, [box, words]) };
}

/** A box that scrolls, which the keyboard can reach. */
export function scroller(className: string, label: string, children: Child[] = []): HTMLElement {
  return element(
    "div",
    { class: `scroller ${className}`, role: "group", "aria-label": label, tabindex: "0" },
    children,
  );
}

export function status({ icon: name, tone, words }: Status, className = ""): HTMLElement {
  return span(`status ${tone} ${className}`, [icon(name), span("words", [words])]);
}

export function revealed(text: Revealed, className = ""): HTMLElement {
  const pieces = text.map((piece) => (typeof piece === "string" ? piece : element("mark", {}, [piece.box])));
  return element("bdi", { class: `revealed ${className}`, translate: "no" }, pieces);
}

export function plainText(text: Revealed): string {
  return text.map((piece) => (typeof piece === "string" ? piece : `[${piece.box}]`)).join("");
}

export function emptyState(iconName: string, heading: string, text: string): HTMLElement {
  return div("empty", [icon(iconName), element("h2", {}, [heading]), paragraph("", [text])]);
}

/** A device with a mouse has keys too. On one without, to focus a field brings up a keyboard over the page. */
export function hasKeyboard(): boolean {
  return matchMedia("(hover: hover)").matches;
}

let lastId = 0;

export function newId(): string {
  return `n${++lastId}`;
}

const drawnFrom = new WeakMap<Element, string>();

/**
 * Fills `parent` afresh only if `data` differs from the last time, and says whether it did. What has not changed
 * keeps its focus, its selection and its scrolling.
 */
export function redraw(parent: Element, data: unknown, draw: () => Child[]): boolean {
  const text = JSON.stringify([data]);
  if (drawnFrom.get(parent) === text) return false;
  drawnFrom.set(parent, text);
  fill(parent, draw());
  return true;
}
