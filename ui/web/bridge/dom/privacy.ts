// The parts of a page that the site or the host has put out of bounds.

import { builtIn } from "./builtin";
import { closest } from "./tree";

export const IGNORE = "data-drawbridge-ignore";
export const SENSITIVE = "data-drawbridge-sensitive";

const hostElements = new WeakSet<Element>();

export function leaveOut(element: Element): void {
  hostElements.add(element);
}

/** Whether the element is the host's own, or inside one that is. */
export function isLeftOut(element: Element): boolean {
  return closest(element, (at) => hostElements.has(at)) !== undefined;
}

export function startsIgnoredPart(element: Element): boolean {
  return builtIn(element).hasAttribute(IGNORE) || hostElements.has(element);
}

export function isIgnored(element: Element): boolean {
  return closest(element, startsIgnoredPart) !== undefined;
}

export function isInSensitivePart(element: Element): boolean {
  return closest(element, `[${SENSITIVE}]`) !== undefined;
}

export function startsPrivatePart(element: Element): boolean {
  return startsIgnoredPart(element) || builtIn(element).hasAttribute(SENSITIVE);
}

/** Whether the element's words must stay on the page. */
export function isPrivate(element: Element): boolean {
  return closest(element, startsPrivatePart) !== undefined;
}
