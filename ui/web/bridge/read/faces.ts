// Libraries often hide the real control and draw another thing in its place. This finds that thing.

import { builtIn } from "../dom/builtin";
import { hasSize, isShown } from "../dom/geometry";
import { ancestry, contains, findAll, isTag, parentOf } from "../dom/tree";
import type { Kind } from "../wire";
import { FIELDS, kindOf, takesPress } from "./kinds";

/** A box taller than this is a panel, and not one field's frame. */
const MAX_FRAME_HEIGHT = 120;

/** What stands for a control that cannot be seen itself. A native checkbox's label is found by the walk. */
export function standInFor(control: Element, kind: Kind): Element | undefined {
  if (takesPress(kind)) {
    const isEmptyWrapper =
      !hasSize(builtIn(control).getBoundingClientRect()) && getComputedStyle(control).overflow === "visible";
    return isEmptyWrapper ? findAll(control, "*").find(isShown) : undefined;
  }
  if (!isTag(control, "input")) return undefined;
  if (kind === "select") {
    const frame = frameAround(control);
    return frame !== control ? frame : undefined;
  }
  const isOftenRestyled = kind === "checkbox" || kind === "radio" || control.type === "range";
  const wrapper = isOftenRestyled ? [...ancestry(parentOf(control), 2)].find(isShown) : undefined;
  return wrapper && holdsOnly(wrapper, control) ? wrapper : undefined;
}

/** Whether a native input only carries the value of an ARIA checkbox or radio, which is then the control. */
export function hasAriaTwin(input: Element, label: Element): boolean {
  const twin = ":is([role=checkbox],[role=switch],[role=radio]):not(input)";
  return isTag(input, "input") && (label.querySelector(twin) ?? input.closest(twin)) !== null;
}

/** The bordered box that a person takes for a dropdown. The chosen value is often drawn there, beside the `input`. */
export function frameAround(control: Element): Element {
  if (!isTag(control, "input")) return control;
  let unframed: Element = control;
  for (const element of ancestry(control, 5)) {
    const box = builtIn(element).getBoundingClientRect();
    if (box.height > MAX_FRAME_HEIGHT || !holdsOnly(element, control)) break;
    const isSqueezed = element === control && builtIn(parentOf(control))?.clientWidth === 1;
    if (isSqueezed) continue;
    if (hasSize(box) && drawsFrame(element)) return element;
    const isMostlyHidden = builtIn(unframed).getBoundingClientRect().width < 20;
    if (isMostlyHidden) unframed = element;
  }
  return unframed;
}

function holdsOnly(wrapper: Element, control: Element): boolean {
  const isAnother = (field: Element) =>
    !contains(field, control) &&
    !builtIn(field).matches("[tabindex='-1'],[aria-hidden=true]") &&
    kindOf(field) !== "button" &&
    isShown(field);
  return !findAll(wrapper, FIELDS).some(isAnother);
}

function drawsFrame(element: Element): boolean {
  const style = getComputedStyle(element);
  const hasBorder = style.borderBottomStyle !== "none" && style.borderBottomWidth !== "0px";
  const hasFill = !isTag(element, "input") && opacityOf(style.backgroundColor) > 0;
  return style.opacity !== "0" && (hasBorder || hasFill || style.boxShadow !== "none");
}

/** The alpha of a computed colour, such as `rgba(0, 0, 0, 0.5)` or `oklab(0 0 0 / 0.5)`. */
export function opacityOf(colour: string): number {
  return Number(/(?:^rgba.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
}
