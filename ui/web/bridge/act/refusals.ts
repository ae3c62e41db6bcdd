// Why a step may not be tried. The reasons come in the order that docs/pages.md gives.

import { builtIn } from "../dom/builtin";
import { isRendered } from "../dom/geometry";
import { isIgnored } from "../dom/privacy";
import { contains, isTag } from "../dom/tree";
import type { Entry } from "../read/found";
import { elementWithId } from "../read/ids";
import type { Scan } from "../read/scan";
import type { Reason } from "../wire";
import { type Op, suits } from "./request";

/** Why a target is not among the elements that can be reached. */
export function whyMissing(target: string, { dialog }: Scan): Reason {
  const element = elementWithId(target);
  const isStillShown = element && builtIn(element).isConnected && isRendered(element) && !isIgnored(element);
  return isStillShown && dialog && !contains(dialog, element) ? "covered" : "not_found";
}

export function refusalOf(op: Op, entry: Entry, maySubmit: boolean): Reason | undefined {
  const { listed } = entry;
  const opensPicker = op === "click" && isPickerField(entry);
  if (!suits(op, listed.kind) && !opensPicker && !suitsCombobox(op, entry)) return "wrong_kind";
  if (listed.disabled || (listed.readonly && !opensPicker)) return "disabled";
  if (listed.sensitive) return "sensitive";
  return listed.submit && !maySubmit ? "submit_blocked" : undefined;
}

/** A date field that takes no typing can only be set in the calendar that a click on it opens. */
function isPickerField({ found, listed }: Entry): boolean {
  return listed.kind === "input" && (listed.readonly === true || builtIn(found.element).hasAttribute("aria-haspopup"));
}

/** A field with suggestions takes free text as well as a choice. */
function suitsCombobox(op: Op, { found, listed }: Entry): boolean {
  const { element } = found;
  if (!isTag(element, "input") || element.readOnly) return false;
  return (op === "fill" && listed.kind === "select") || (op === "select" && element.list !== null);
}
