// Our pages build every node by hand and never parse markup, so a peer's text stays text and Trusted Types pass.

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | undefined> = {},
  children: Child[] = [],
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) node.setAttribute(name, value);
  }
  fill(node, children);
  return node;
}

/** Puts `children` in place of what `parent` holds. */
export function fill(parent: Element, children: Child[]): void {
  parent.replaceChildren();
  for (const child of children) {
    if (child) parent.append(child);
  }
}
