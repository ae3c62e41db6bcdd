// What sort of control an element is, from its tag and ARIA role.

import { builtIn } from "../dom/builtin";
import { findAll, isTag } from "../dom/tree";
import type { Kind } from "../wire";

export const FIELDS =
  "input:not([type=hidden]),textarea,select,[contenteditable]:not([contenteditable=false]),[role=textbox]," +
  "[role=combobox],[role=checkbox],[role=switch],[role=radio],[role=slider],[aria-haspopup=listbox]";
export const CONTROLS = `${FIELDS},button,a[href],[role=button],[role=link]`;

const KIND_OF_ROLE = new Map<string, Kind>([
  ["button", "button"],
  ["tab", "button"],
  ["menuitem", "button"],
  ["treeitem", "button"],
  ["option", "button"],
  ["link", "link"],
  ["checkbox", "checkbox"],
  ["switch", "checkbox"],
  ["menuitemcheckbox", "checkbox"],
  ["radio", "radio"],
  ["menuitemradio", "radio"],
  ["combobox", "select"],
  ["listbox", "select"],
  ["textbox", "input"],
  ["searchbox", "input"],
  ["spinbutton", "input"],
  ["slider", "input"],
]);

const CONTROL_KINDS = new Set<Kind>(["input", "textarea", "select", "radio", "checkbox", "button", "link"]);

export function isControl(kind: Kind): boolean {
  return CONTROL_KINDS.has(kind);
}

export function takesPress(kind: Kind): boolean {
  return kind === "button" || kind === "link";
}

export function isField(kind: Kind): boolean {
  return isControl(kind) && !takesPress(kind);
}

export function roleOf(element: Element): string {
  return builtIn(element).getAttribute("role")?.trim().split(" ")[0] ?? roleOfCustomControl(element);
}

/** A custom form control may keep its role where no script can read it. Then its tag's last word tells. */
function roleOfCustomControl(element: Element): string {
  if (!builtIn(element).localName.includes("-")) return "";
  const word = /-(radio|checkbox|switch|button)$/.exec(builtIn(element).localName)?.[1];
  const isOwnControl =
    word && builtIn(element).matches(":enabled,:disabled") && findAll(element, CONTROLS).length === 0;
  return isOwnControl ? word : "";
}

export function isEditor(element: Element): boolean {
  return builtIn(element).hasAttribute("contenteditable") && builtIn(element as HTMLElement).isContentEditable;
}

export function kindOf(element: Element, role = roleOf(element)): Kind | undefined {
  const tag = builtIn(element).localName;
  if (tag === "input") return kindOfInput(element as HTMLInputElement, role);
  if (tag === "select" || tag === "textarea") return tag;
  const ofTag = tag === "button" || tag === "summary" ? "button" : undefined;
  if (!builtIn(element).hasAttributes()) return ofTag;

  if (isEditor(element) && role !== "spinbutton" && role !== "combobox") return "textarea";
  if (role === "textbox" && builtIn(element).getAttribute("aria-multiline") === "true") return "textarea";

  if (builtIn(element).getAttribute("aria-haspopup") === "listbox" && !isArrow(element)) return "select";

  const isLink = tag === "a" && builtIn(element).hasAttribute("href");
  return KIND_OF_ROLE.get(role) ?? (isLink ? "link" : ofTag);
}

/** The arrow beside a combobox also opens its list, but is no tab stop. */
function isArrow(element: Element): boolean {
  return (
    builtIn(element).getAttribute("tabindex") === "-1" ||
    (builtIn(element as HTMLElement).tabIndex < 0 && !builtIn(element).textContent)
  );
}

function kindOfInput(input: HTMLInputElement, role: string): Kind | undefined {
  const { type } = input;
  if (type === "hidden") return undefined;
  if (type === "checkbox" || type === "radio") return type;

  const popup = input.getAttribute("aria-haspopup");
  const opensCalendar = popup === "dialog" || popup === "grid";
  if (!opensCalendar && (role === "combobox" || popup === "listbox")) return "select";
  return ["submit", "image", "button", "reset"].includes(type) ? "button" : "input";
}

/** The `input` of a combobox, which is the element itself or is wrapped by it. */
export function textBoxOf(combobox: Element): HTMLInputElement | undefined {
  if (isTag(combobox, "input")) return combobox;
  const inputs = findAll(combobox, "input:not([type=hidden],[type=checkbox],[type=radio],[aria-hidden=true])");
  return inputs.find((input) => input.getClientRects().length > 0) as HTMLInputElement | undefined;
}
