// The page as it is drawn: one tree through open shadow roots, slots and same-origin frames.
// Nodes are told apart by name, since `instanceof` fails for the nodes of a frame.

export type Root = Document | ShadowRoot;

export function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

export function isTag<Name extends keyof HTMLElementTagNameMap>(
  element: Element,
  name: Name,
): element is HTMLElementTagNameMap[Name] {
  return element.localName === name;
}

export function rootOf(node: Node): Root {
  return node.getRootNode() as Root;
}

/** The custom element whose shadow root holds the node. */
export function hostOf(node: Node): Element | undefined {
  const root = node.getRootNode();
  return root.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (root as ShadowRoot).host : undefined;
}

export function windowOf(node: Node): typeof window {
  return (node.ownerDocument ?? (node as Document)).defaultView ?? window;
}

/** The `iframe` element that shows the node, unless the node is in the bridge's own document. */
export function frameOf(node: Node): Element | null {
  return node.ownerDocument === document ? null : (node.ownerDocument?.defaultView?.frameElement ?? null);
}

export function parentOf(node: Node): Element | null {
  return (node as Element).assignedSlot ?? node.parentElement ?? hostOf(node) ?? frameOf(node);
}

export function childrenOf(element: Element): Node[] {
  const tag = element.localName;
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
  for (let child = (element.shadowRoot ?? element).firstChild; child; child = child.nextSibling) children.push(child);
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
    if (typeof test === "string" ? at.matches(test) : test(at)) return at;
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
    if (child.matches(selector)) found.push(child);
    findAll(child, selector, found);
  }
  return found;
}

/** The elements that an attribute such as `aria-labelledby` names. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute);
  if (!ids || !element.isConnected) return [];
  return ids.split(/\s+/).flatMap((id) => rootOf(element).getElementById(id) ?? []);
}

export function isTrue(element: Element, attribute: string): boolean {
  return element.getAttribute(attribute) === "true";
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused) {
    const inner = (focused.shadowRoot ?? (focused as HTMLIFrameElement).contentDocument)?.activeElement;
    if (!inner) break;
    focused = inner;
  }
  return focused;
}
