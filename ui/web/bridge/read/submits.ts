// Which controls would submit a form.

import { hostOf, isTag } from "../dom/tree";
import type { Found } from "./found";
import { takesPress } from "./kinds";
import { formOf } from "./values";

export const SUBMIT = "data-drawbridge-submit";

export function isSubmit({ element, kind, inSubmitPart, radios }: Found): boolean {
  if (takesPress(kind)) return inSubmitPart || submitsForm(element);
  // The fields of a marked form stay usable. Only a field that is marked itself counts.
  const isMarked = (field: Element) => field.hasAttribute(SUBMIT) || !!hostOf(field)?.hasAttribute(SUBMIT);
  return radios ? radios.some((radio) => isMarked(radio.element)) : isMarked(element);
}

function submitsForm(element: Element): boolean {
  // A click on anything inside a submit button is a click on that button.
  const button = element.closest("button") ?? element;
  const isNative = isTag(button, "button") || isTag(button, "input");
  const hasSubmitType = isNative && (button.type === "submit" || button.type === "image");
  if (isNative && button.form) return hasSubmitType;

  // A custom button's inner one has no form, so the custom element submits the form in its place.
  const custom = hostOf(element) ?? element;
  if (!custom.localName.includes("-") || !formOf(custom)) return false;
  const type = custom.getAttribute("type");
  return type === null ? hasSubmitType && custom.localName.endsWith("button") : type === "submit";
}
