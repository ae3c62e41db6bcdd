// Which controls would submit a form.

import { closest, hostOf, isTag } from "../dom/tree";
import type { Found } from "./found";
import { takesPress } from "./kinds";
import { formOf } from "./values";

const MARK = "data-drawbridge-submit";

export function isSubmit({ element, kind }: Found): boolean {
  const host = hostOf(element);
  if (!takesPress(kind)) return element.hasAttribute(MARK) || !!host?.hasAttribute(MARK);
  if (closest(element, `[${MARK}]`)) return true;

  // A click on anything inside a submit button is a click on that button.
  const button = element.closest("button") ?? element;
  const isNative = isTag(button, "button") || isTag(button, "input");
  const hasSubmitType = isNative && (button.type === "submit" || button.type === "image");
  if (isNative && button.form) return hasSubmitType;

  // A custom button's inner one has no form, so the custom element submits the form in its place.
  const custom = host ?? element;
  if (!custom.localName.includes("-") || !formOf(custom)) return false;
  const type = custom.getAttribute("type");
  return type === null ? hasSubmitType && custom.localName.endsWith("button") : type === "submit";
}
