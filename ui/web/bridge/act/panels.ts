// The floating panels that hang from a field: a dropdown's list, or a date picker's calendar.

import { builtIn } from "../dom/builtin";
import { isShown } from "../dom/geometry";
import { ancestry, contains } from "../dom/tree";
import { listsOpenedBy } from "../read/choices";
import { frameAround } from "../read/faces";

/** A panel is put in or shown by one of the first changes, and a page that never rests makes many. */
const MAX_CHANGED = 200;

/** The panels that the field names, or else those among the elements that have just changed. */
export function panelsOf(field: Element, changed: Set<Element>): Element[] {
  const named = panelsAround(listsOpenedBy(field), field);
  if (named.length > 0) return named;
  const present = [...changed].filter((element) => builtIn(element).isConnected).slice(0, MAX_CHANGED);
  return panelsAround([...present, ...present.flatMap((element) => [...builtIn(element).children].slice(0, 3))], field);
}

function panelsAround(elements: Element[], field: Element): Element[] {
  const floating = new Set<Element>();
  for (const element of elements) {
    const apart = [...ancestry(element)].filter((at) => !contains(at, field));
    const outermost = apart.findLast((at) => /absolute|fixed/.test(getComputedStyle(at).position) && isShown(at));
    if (outermost) floating.add(outermost);
  }
  return [...floating].filter((panel) => hangsFrom(panel, field));
}

/** A floating label lies within the field's frame, and a toast lies far from it. */
function hangsFrom(panel: Element, field: Element): boolean {
  const own = builtIn(frameAround(field)).getBoundingClientRect();
  const box = builtIn(panel).getBoundingClientRect();
  const gap = Math.max(box.top - own.bottom, own.top - box.bottom, box.left - own.right, own.left - box.right);
  const reachesOut = box.bottom > own.bottom + 8 || box.top < own.top - 20;
  return gap < 60 && reachesOut && !builtIn(panel).matches("label");
}
