import { type Child, element } from "../../common/element";
import { isOnThisSite } from "../addresses";
import type { Words } from "../words";
import { type IconName, icon } from "./icons";

export { type Child, element };

export function button(className: string, children: Child[], onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const node = element("button", { type: "button", class: className }, children);
  node.addEventListener("click", onClick);
  return node;
}

export function iconButton(name: IconName, label: string, onClick: (event: MouseEvent) => void): HTMLButtonElement {
  const node = button("tool", [icon(name)], onClick);
  setLabel(node, label);
  return node;
}

export function setLabel(node: HTMLElement, label: string): void {
  node.setAttribute("aria-label", label);
  node.title = label;
}

export function forScreenReaders(text: string): HTMLElement {
  return element("span", { class: "unseen" }, [text]);
}

/** `address` must have passed `webAddress`. A page of this site opens in place, since the conversation goes along. */
export function link(address: string, children: Child[], words: Words): HTMLAnchorElement {
  if (isOnThisSite(address)) return element("a", { href: address }, children);
  const title = `${new URL(address).host} (${words.newTab})`;
  return element("a", { href: address, target: "_blank", rel: "noopener noreferrer", title }, children);
}
