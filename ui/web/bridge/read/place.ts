// What the elements around an element do to it: clip it, fold it away, or take it off the page.

import { builtIn } from "../dom/builtin";
import { type Box, boxOf, hasSize, intersection, overlaps, viewport } from "../dom/geometry";
import { frameOf, windowOf } from "../dom/tree";

interface Clip {
  /** The part of the viewport in which content can be seen now. */
  visible: Box;
  /** Content is folded away, as in a closed accordion. */
  isFolded: boolean;
  /** Content is squeezed into a pixel, as the real input behind a styled one is. */
  isSqueezed: boolean;
  /** Content may be above or left of the page because an area has been scrolled. */
  isScrolled: boolean;
}

export interface Place {
  clip: Clip;
  /** An absolute element escapes the clipping of what lies between it and its positioned ancestor. */
  clipOfAbsolute: Clip;
  clipOfFixed: Clip;
}

export function topPlace(): Place {
  const clip = { visible: viewport(), isFolded: false, isSqueezed: false, isScrolled: false };
  return { clip, clipOfAbsolute: clip, clipOfFixed: clip };
}

/** The place of an element itself, given the place of its parent's content. */
export function placeOf(element: Element, position: string, outer: Place): Place {
  if (position === "absolute") return { ...outer, clip: outer.clipOfAbsolute };
  if (position !== "fixed") return outer;

  const box = boxOf(element);
  const isSlidAway = hasSize(box) && !frameOf(element) && !overlaps(box, viewport());
  return { ...outer, clip: { ...outer.clipOfFixed, isFolded: outer.clipOfFixed.isFolded || isSlidAway } };
}

/** The place of an element's content. */
export function placeInside(element: Element, clips: boolean, position: string, own: Place): Place {
  if (!clips) return position === "static" ? own : { ...own, clipOfAbsolute: own.clip };
  const clip = clippedBy(element, own.clip);
  if (builtIn(element).localName === "iframe") return { clip, clipOfAbsolute: clip, clipOfFixed: clip };
  return position === "static" ? { ...own, clip } : { ...own, clip, clipOfAbsolute: clip };
}

function clippedBy(element: Element, outer: Clip): Clip {
  const box = boxOf(element);
  const isSqueezed = box.width <= 1 && box.height <= 1 && !builtIn(element).textContent?.trim();
  return {
    visible: intersection(outer.visible, box),
    isFolded: outer.isFolded || (!hasSize(box) && !isSqueezed),
    isSqueezed: outer.isSqueezed || isSqueezed,
    isScrolled:
      outer.isScrolled ||
      builtIn(element).scrollTop !== 0 ||
      builtIn(element).scrollLeft !== 0 ||
      builtIn(element).matches("iframe"),
  };
}

/** Whether a person could see a box in this place, after scrolling if need be. */
export function canBeSeen(element: Element, box: Box, { clip }: Place): boolean {
  if (clip.isFolded || clip.isSqueezed || !hasSize(box)) return false;
  if (clip.isScrolled || (box.x + box.width > 0 && box.y + box.height > 0)) return true;

  // No scrolling reaches what lies before the page's start, which is where spam traps are put.
  const { scrollX, scrollY, document } = windowOf(element);
  const { scrollWidth, clientWidth } = document.documentElement;
  const start = document.dir === "rtl" ? clientWidth - scrollWidth : 0;
  return box.x + box.width + scrollX > start && box.y + box.height + scrollY + document.body.scrollTop > 0;
}
