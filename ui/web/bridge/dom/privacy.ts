// The parts of a page that the site or the host has put out of bounds.

import { ancestry, closest } from "./tree";

export const IGNORE = "data-drawbridge-ignore";
export const SENSITIVE = "data-drawbridge-sensitive";

const hostElements = new WeakSet<Element>();

export function leaveOut(element: Element): void {
  hostElements.add(element);
}

/** Whether the element is the host's own, or inside one that is. */
export function isLeftOut(element: Element): boolean {
  return [...ancestry(element)].some((at) => hostElements.has(at));
}

export function startsIgnoredPart(element: Element): boolean {
  return element.hasAttribute(IGNORE) || hostElements.has(element);
}

export function isIgnored(element: Element): boolean {
  return [...ancestry(element)].some(startsIgnoredPart);
}

export function isInSensitivePart(element: Element): boolean {
  return closest(element, `[${SENSITIVE}]`) !== undefined;
}

/** Whether the element's words must stay on the page. */
export function isPrivate(element: Element): boolean {
  return [...ancestry(element)].some((at) => startsIgnoredPart(at) || at.hasAttribute(SENSITIVE));
}
