// The page as the witness goes through it: also the parts that a manifest leaves out.

import { builtIn } from "../../bridge/dom/builtin";
import { isTag, type Root } from "../../bridge/dom/tree";

export interface Roots {
  /** The document, its open shadow roots, and the same of its same-origin frames. */
  roots: Root[];
  /** Frames and plug-ins whose content cannot be read. */
  closedParts: Element[];
  elementCount: number;
}

export function findRoots(): Roots {
  const found: Roots = { roots: [document], closedParts: [], elementCount: 0 };
  // The list grows while it is gone through.
  for (const root of found.roots) {
    const elements = root.querySelectorAll("*");
    found.elementCount += elements.length;
    for (const element of elements) {
      const { shadowRoot, localName } = builtIn(element);
      if (shadowRoot) found.roots.push(shadowRoot);
      if (isTag(element, "iframe") && element.contentDocument) found.roots.push(element.contentDocument);
      else if (["iframe", "frame", "embed", "object"].includes(localName)) found.closedParts.push(element);
    }
  }
  return found;
}

export function findInRoots(roots: Root[], selector: string): Element[] {
  return roots.flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** The element that an event came from, also inside a shadow root. */
export function sourceOf(event: Event): Element | undefined {
  const source = event.composedPath()[0] as Node | undefined;
  return builtIn(source)?.nodeType === Node.ELEMENT_NODE ? (source as Element) : undefined;
}
