// Which controls would submit a form.

import { builtIn } from "../dom/builtin";
import { closest, hostOf, isTag } from "../dom/tree";
import type { Found } from "./found";
import { kindOf, takesPress } from "./kinds";
import { formOf } from "./values";

export const SUBMIT = "data-drawbridge-submit";

export function isSubmit({ element, kind, inSubmitPart, radios }: Found): boolean {
  if (takesPress(kind)) return inSubmitPart || submitsForm(element);
  return radios ? radios.some((radio) => isMarked(radio.element)) : isMarked(element);
}

/** Whether a click on the element is a click on a control that the page has marked. The control may be hidden. */
export function pressesMarkedControl(target: Element): boolean {
  const control = closest(target, (at) => kindOf(at) !== undefined || isMarked(at));
  if (!control) return false;
  const kind = kindOf(control) ?? "button";
  return takesPress(kind) ? closest(control, `[${SUBMIT}]`) !== undefined : isMarked(control);
}

/** The fields of a marked form stay usable. Only a field that is marked itself counts. */
function isMarked(field: Element): boolean {
  return builtIn(field).hasAttribute(SUBMIT) || !!hostOf(field)?.hasAttribute(SUBMIT);
}

function submitsForm(element: Element): boolean {
  // A click on anything inside a submit button is a click on that button.
  const button = builtIn(element).closest("button") ?? element;
  const isNative = isTag(button, "button") || isTag(button, "input");
  const hasSubmitType = isNative && (button.type === "submit" || button.type === "image");
  if (isNative && button.form) return hasSubmitType;

  // A custom button's inner one has no form, so the custom element submits the form in its place.
  const custom = hostOf(element) ?? element;
  if (!builtIn(custom).localName.includes("-") || !formOf(custom)) return false;
  const type = builtIn(custom).getAttribute("type");
  return type === null ? hasSubmitType && builtIn(custom).localName.endsWith("button") : type === "submit";
}
