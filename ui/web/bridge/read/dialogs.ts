// While a modal dialog is shown, only what is in it can be reached.

import { builtIn } from "../dom/builtin";
import { boxOf, centreOf, elementAt, hasSize, isShown } from "../dom/geometry";
import { closest, contains, isTrue, windowOf } from "../dom/tree";
import { opacityOf } from "./faces";
import type { Found, Survey } from "./found";
import { isControl } from "./kinds";

export const POPUPS = "dialog,[role=dialog],[role=alertdialog],[role=menu],[role=listbox]";

/** Takes out of the survey all that a modal dialog covers, and gives that dialog. */
export function narrowToDialog(survey: Survey): Found | undefined {
  const backdrops = survey.covers.filter(isInFront);
  const dialogs = survey.found.filter((found) => found.kind === "dialog" && isModal(found.element, backdrops, survey));
  const dialog = dialogs.findLast(({ element }) => isOnTop(element)) ?? dialogs.at(-1) ?? unmarked(backdrops, survey);
  if (!dialog) return undefined;

  // A dialog in a frame covers that frame alone.
  const page = builtIn(dialog.element).ownerDocument.documentElement;
  const isReachable = ({ element }: Found) =>
    contains(dialog.element, element) || !contains(page, element) || isInPopupAbove(element, dialog.element);
  survey.found = survey.found.filter(isReachable);
  return dialog;
}

function isModal(dialog: Element, backdrops: Element[], survey: Survey): boolean {
  const holdsSomething = survey.found.some(({ element, kind }) => kind !== "dialog" && contains(dialog, element));
  if (!holdsSomething) return false;
  if (builtIn(dialog).matches(":modal") || isTrue(dialog, "aria-modal")) return true;
  // Some libraries make a dialog modal by hiding the rest of the page from screen readers, or from the pointer.
  if (survey.found.every(({ element }) => contains(dialog, element))) return true;
  if (getComputedStyle(builtIn(dialog).ownerDocument.body).pointerEvents === "none") return true;

  // An application's own frame may fill the viewport too, but it holds other controls.
  const holdsOthers = (cover: Element) => controlsIn(cover, survey).some(({ element }) => !contains(dialog, element));
  return backdrops.some((backdrop) => !holdsOthers(backdrop)) && isOnTop(dialog);
}

/** A dialog with no role is known by its see-through backdrop, which holds it or comes just before it. */
function unmarked(backdrops: Element[], survey: Survey): Found | undefined {
  for (const backdrop of backdrops) {
    const opacity = opacityOf(getComputedStyle(backdrop).backgroundColor);
    if (opacity === 0 || opacity === 1) continue;
    for (const element of [backdrop, builtIn(backdrop).nextElementSibling]) {
      const first = element && controlsIn(element, survey)[0];
      if (!first || getComputedStyle(element).position === "static") continue;
      const box = boxOf(element);
      const dialog: Found = { kind: "dialog", element, face: element, box, inView: true, inSensitivePart: false };
      const start = survey.found.findIndex((found) => contains(element, found.element));
      const isListed = survey.found[start]?.element === element;
      survey.found.splice(start, isListed ? 1 : 0, dialog);
      return dialog;
    }
  }
  return undefined;
}

function controlsIn(container: Element, survey: Survey): Found[] {
  return survey.found.filter(({ element, kind }) => isControl(kind) && contains(container, element));
}

/** Whether a pointer would hit the cover itself, in the top left or the bottom left corner. */
function isInFront(cover: Element): boolean {
  return [2, windowOf(cover).innerHeight - 2].some((y) => elementAt(cover, { x: 2, y }) === cover);
}

function isOnTop(element: Element): boolean {
  if (!hasSize(builtIn(element).getBoundingClientRect())) return true;
  const { x, y } = centreOf(element);
  const hit = elementAt(element, { x, y: Math.min(y, windowOf(element).innerHeight - 2) });
  return hit !== undefined && contains(element, hit);
}

/** The menus and calendars that a dialog's controls open are often put outside it, at the end of the page. */
function isInPopupAbove(element: Element, dialog: Element): boolean {
  const popup = closest(element, POPUPS);
  return popup !== undefined && !contains(popup, dialog) && isShown(popup) && isOnTop(popup);
}
