// Where things are, and whether they are drawn.

import { builtIn } from "./builtin";
import { isLeftOut } from "./privacy";
import { frameOf, parentOf, rootOf } from "./tree";

/** A rectangle in CSS pixels, measured from the top left corner of the top window's viewport. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function viewport(): Box {
  return { x: 0, y: 0, width: innerWidth, height: innerHeight };
}

export function boxOf(element: Element, rect: Box = builtIn(element).getBoundingClientRect()): Box {
  const box = { x: rect.x, y: rect.y, width: rect.width, height: rect.height };
  const frame = frameOf(element);
  if (frame) {
    const outer = boxOf(frame);
    const style = getComputedStyle(frame);
    box.x += outer.x + frame.clientLeft + Number.parseFloat(style.paddingLeft);
    box.y += outer.y + frame.clientTop + Number.parseFloat(style.paddingTop);
  }
  return box;
}

export function intersection(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return { x, y, width: Math.max(width, 0), height: Math.max(height, 0) };
}

export function union(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  const width = Math.max(a.x + a.width, b.x + b.width) - x;
  const height = Math.max(a.y + a.height, b.y + b.height) - y;
  return { x, y, width, height };
}

export function area(box: Box): number {
  return box.width * box.height;
}

export function overlaps(a: Box, b: Box): boolean {
  return area(intersection(a, b)) > 0;
}

/** One pixel is the size of what is meant for screen readers alone. */
export function hasSize(box: Box): boolean {
  return box.width > 1 && box.height > 1;
}

/** Whether the element takes part in the layout and is not made invisible. It may still have no size. */
export function isRendered(element: Element): boolean {
  const style = getComputedStyle(element);
  if (style.visibility !== "visible") return false;
  if (style.display !== "contents")
    return builtIn(element).checkVisibility?.() ?? builtIn(element).getClientRects().length > 0;
  const parent = parentOf(element);
  return parent !== null && isRendered(parent);
}

export function isShown(element: Element): boolean {
  return isRendered(element) && hasSize(builtIn(element).getBoundingClientRect());
}

export function centreOf(element: Element): { x: number; y: number } {
  const rect = builtIn(element).getBoundingClientRect();
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

/** What a pointer would hit at a point of `near`'s own document, if the host's elements were not there. */
export function elementAt(near: Element, { x, y }: { x: number; y: number }): Element | undefined {
  if (!builtIn(near).isConnected) return undefined;
  return rootOf(near)
    .elementsFromPoint(x, y)
    .find((hit) => !isLeftOut(hit));
}
