// The page as it is drawn: one tree through open shadow roots, slots and same-origin frames.
// Nodes are told apart by name, since `instanceof` fails for the nodes of a frame.

import { builtIn } from "./builtin";

export type Root = Document | ShadowRoot;

export function isElement(node: Node): node is Element {
  return builtIn(node).nodeType === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return builtIn(node).nodeType === Node.TEXT_NODE;
}

export function isTag<Name extends keyof HTMLElementTagNameMap>(
  element: Element,
  name: Name,
): element is HTMLElementTagNameMap[Name] {
  return builtIn(element).localName === name;
}

export function rootOf(node: Node): Root {
  return builtIn(node).getRootNode() as Root;
}

/** The custom element whose shadow root holds the node. */
export function hostOf(node: Node): Element | undefined {
  const root = builtIn(node).getRootNode();
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

export function windowOf(node: Node): typeof window {
  return (builtIn(node).ownerDocument ?? (node as Document)).defaultView ?? window;
}

/** The `iframe` element that shows the node, unless the node is in the bridge's own document. */
export function frameOf(node: Node): Element | null {
  return builtIn(node).ownerDocument === document
    ? null
    : (builtIn(node).ownerDocument?.defaultView?.frameElement ?? null);
}

export function parentOf(node: Node): Element | null {
  return builtIn(node as Element).assignedSlot ?? builtIn(node).parentElement ?? hostOf(node) ?? frameOf(node);
}

export function childrenOf(element: Element): Node[] {
  const tag = builtIn(element).localName;
  if (tag === "slot") {
    const assigned = (element as HTMLSlotElement).assignedNodes();
    if (assigned.length > 0) return assigned;
  }
  if (tag === "iframe") {
    const inner = (element as HTMLIFrameElement).contentDocument?.documentElement;
    return inner ? [inner] : [];
  }
  // Following siblings is several times as fast as iterating `childNodes`.
  const children: Node[] = [];
  const parent = builtIn(element).shadowRoot ?? element;
  for (let child = builtIn(parent).firstChild; child; child = builtIn(child).nextSibling) children.push(child);
  return children;
}

/** The element and its ancestors, innermost first. */
export function* ancestry(element: Element | null, levels = Infinity): Generator<Element> {
  let level = 0;
  for (let at = element; at && level++ <= levels; at = parentOf(at)) yield at;
}

/** The innermost of the element and its ancestors that matches a selector or passes a test. */
export function closest(element: Element | null, test: string | ((at: Element) => boolean)): Element | undefined {
  for (let at = element; at; at = parentOf(at)) {
    if (typeof test === "string" ? builtIn(at).matches(test) : test(at)) return at;
  }
  return undefined;
}

export function contains(outer: Element, inner: Node): boolean {
  for (let at: Node | null = inner; at; at = parentOf(at)) {
    if (at === outer) return true;
  }
  return false;
}

/** The descendants that match, in reading order. */
export function findAll(element: Element, selector: string, found: Element[] = []): Element[] {
  for (const child of childrenOf(element)) {
    if (!isElement(child)) continue;
    if (builtIn(child).matches(selector)) found.push(child);
    findAll(child, selector, found);
  }
  return found;
}

/** The elements that an attribute such as `aria-labelledby` names. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const ids = builtIn(element).getAttribute(attribute);
  if (!ids || !builtIn(element).isConnected) return [];
  return ids.split(/\s+/).flatMap((id) => rootOf(element).getElementById(id) ?? []);
}

export function isTrue(element: Element, attribute: string): boolean {
  return builtIn(element).getAttribute(attribute) === "true";
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused) {
    const inner = (builtIn(focused).shadowRoot ?? builtIn(focused as HTMLIFrameElement).contentDocument)?.activeElement;
    if (!inner) break;
    focused = inner;
  }
  return focused;
}
