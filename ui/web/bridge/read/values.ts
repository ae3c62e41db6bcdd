// What a control holds, and what state it is in.

import { builtIn } from "../dom/builtin";
import { isIgnored, isPrivate } from "../dom/privacy";
import { ancestry, closest, hostOf, isTag, isTrue, referencedBy } from "../dom/tree";
import { linesIn, tidy, wordsIn } from "../dom/words";
import { frameAround, opacityOf } from "./faces";
import { isEditor, roleOf, textBoxOf } from "./kinds";

export type TextField = HTMLInputElement | HTMLTextAreaElement;

const NOT_A_VALUE = "label,legend,i,[data-placeholder],[aria-live],[role=img]";

export function isTextField(element: Element): element is TextField {
  return isTag(element, "input") || isTag(element, "textarea");
}

/** The text of an input, a text area, an editor, or a slider or spin button made with ARIA. */
export function textOf(element: Element): string {
  if (isTextField(element)) return element.value;
  const number = builtIn(element).getAttribute("aria-valuenow");
  if (number !== null || !isEditor(element)) return number ?? wordsIn(element);
  return linesIn(element, { asSeen: true }).join("\n");
}

/** What a closed custom dropdown shows as chosen. Several choices are joined with commas. */
export function shownValueOf(dropdown: Element): string {
  const textBox = textBoxOf(dropdown);
  if (textBox?.value) return textBox.value;
  if (builtIn(dropdown).hasAttribute("data-placeholder")) return "";

  const hints = referencedBy(textBox ?? dropdown, "aria-describedby");
  const frame = frameAround(dropdown);
  // A button in a dropdown clears it or removes a choice, unless it is all that the dropdown shows.
  const isTool = (element: Element) =>
    isTag(element, "button") && builtIn(element).textContent !== builtIn(dropdown).textContent;
  const skip = (element: Element) =>
    isTool(element) ||
    hints.includes(element) ||
    builtIn(element).matches(NOT_A_VALUE) ||
    offersOptions(element) ||
    (isFaintPlaceholder(element) && !isDisabled(dropdown));
  // Arrows and crosses are sometimes drawn with characters.
  const lines = linesIn(frame, { asSeen: true, skip }).map((line) => line.replace(/\s*[▾▼▲▴⌄×✕]$/, ""));
  // A custom element may draw its label inside itself.
  const drawnLabel = hostOf(dropdown)?.getAttribute("label");
  return [...new Set(lines)].filter((line) => line !== "" && line !== drawnLabel).join(", ");
}

/** The class alone does not tell, since some pages draw the chosen value in the same element, in a stronger colour. */
function isFaintPlaceholder(element: Element): boolean {
  if (!builtIn(element).matches("[class*=placeholder i]")) return false;
  const { color } = getComputedStyle(element);
  const red = Number(/\d+/.exec(color));
  return opacityOf(color) < 0.6 || (red > 100 && red < 200);
}

/** A list box inside a dropdown either offers its options or shows the chosen ones. */
function offersOptions(element: Element): boolean {
  return (
    roleOf(element) === "listbox" && builtIn(element).querySelector("[role=option]:not([aria-selected=true])") !== null
  );
}

export function isChecked(element: Element): boolean {
  if (isTag(element, "input")) return element.checked;
  if (builtIn(element).hasAttribute("role")) return isTrue(element, "aria-checked");

  // A custom form control shows its state in what it would give to its form, or else in a property.
  const form = builtIn(element).closest("form");
  const name = builtIn(element).getAttribute("name");
  if (!form || !name) return (element as HTMLInputElement).checked ?? builtIn(element).hasAttribute("checked");
  return new FormData(form).getAll(name).includes(builtIn(element).getAttribute("value") ?? "on");
}

/** The state of a toggle button or a tab. Other buttons have none. */
export function pressedStateOf(button: Element): boolean | undefined {
  const state = builtIn(button).getAttribute("aria-pressed") ?? builtIn(button).getAttribute("aria-selected");
  return state === null ? undefined : state === "true";
}

export function inputTypeOf(element: Element): string | undefined {
  if (isTag(element, "input")) return element.type === "text" ? undefined : element.type;
  const role = roleOf(element);
  if (role === "slider") return "range";
  return role === "spinbutton" ? "number" : undefined;
}

export function isDisabled(element: Element): boolean {
  if (builtIn(element).matches(":disabled") || builtIn(element).closest("[aria-disabled=true]")) return true;
  return hostOf(element)?.matches("[disabled],[aria-disabled=true]") ?? false;
}

/** A dropdown's `input` is often read-only just to keep a phone's keyboard away, so that does not count. */
export function isReadOnly(element: Element, isDropdown: boolean): boolean {
  if (isDropdown) return !isTag(element, "input") && isTrue(element, "aria-readonly");
  return isTrue(element, "aria-readonly") || (isTextField(element) && element.readOnly);
}

export function isRequired(element: Element): boolean {
  return builtIn(element).hasAttribute("required") || isTrue(element, "aria-required");
}

/** The fields at which the browser has stopped a submit. */
export const refusedFields = new WeakSet<EventTarget>();

const USER_INVALID = CSS.supports("selector(:user-invalid)") ? ":user-invalid" : ":not(*)";

export function isMarkedInvalid(element: Element): boolean {
  return isTrue(element, "aria-invalid");
}

/** The validation message that the page or the browser shows for a field. */
export function errorOf(element: Element, isSensitive: boolean): string | undefined {
  const isRefused =
    builtIn(element).matches(USER_INVALID) || (refusedFields.has(element) && builtIn(element).matches(":invalid"));
  if (!isRefused && !isMarkedInvalid(element)) return undefined;
  // A message may quote the value.
  if (isSensitive) return "Invalid";

  const messages = [...referencedBy(element, "aria-errormessage"), ...referencedBy(element, "aria-describedby")];
  const shown = messages.filter((message) => !isPrivate(message) && builtIn(message).getClientRects().length > 0);
  const fromPage = isMarkedInvalid(element) ? tidy(shown.map((message) => wordsIn(message)).join(" ")) : "";
  return fromPage || builtIn(element as HTMLInputElement).validationMessage || "Invalid";
}

export function formOf(element: Element): Element | undefined {
  for (const at of ancestry(element, 3)) {
    const named = referencedBy(at, "form")[0];
    if (named && !isIgnored(named)) return named;
  }
  const form = closest(element, "form");
  return builtIn(form)?.ownerDocument === builtIn(element).ownerDocument ? form : undefined;
}
