// A control's label: its accessible name without its own value, else its placeholder, else the nearest caption.

import { isIgnored, isInSensitivePart, SENSITIVE } from "../dom/privacy";
import { ancestry, closest, contains, findAll, hostOf, isTag, type Root, referencedBy, rootOf } from "../dom/tree";
import { tidy, wordsIn } from "../dom/words";
import { captionOf, columnHeaderOf } from "./captions";
import { givenTitleOf } from "./containers";
import { frameAround } from "./faces";
import type { Found } from "./found";
import { FIELDS, takesPress, textBoxOf } from "./kinds";
import { shownValueOf } from "./values";

/** Names the controls of one reading of the page. It must not outlive that reading. */
export class Names {
  /** The browser's own `labels` searches the whole document for each control. */
  private readonly labelsByRoot = new Map<Root, Map<Element, Element[]>>();

  labelOf(found: Found): string {
    if (found.radios) return this.labelOfGroup(found.radios);
    if (takesPress(found.kind)) return this.labelOfButton(found);
    if (found.kind === "select" && !isTag(found.element, "select")) return this.labelOfDropdown(found);

    const { element, face, kind } = found;
    if (kind !== "checkbox") {
      return this.nameOf(element) || hintOf(element) || columnHeaderOf(element) || captionOf(face, "before");
    }
    return this.labelOfToggle(found) || columnHeaderOf(element) || captionOf(face, "before");
  }

  /** The label of a checkbox, or of one radio. */
  labelOfToggle({ element, face, inSensitivePart }: Found): string {
    const ownWords = () => (inSensitivePart ? "" : wordsIn(element));
    return this.nameOf(element) || ownWords() || hintOf(element) || captionOf(face, "after");
  }

  private labelOfButton({ element, inSensitivePart }: Found): string {
    if (inSensitivePart) return this.nameOf(element);
    if (!isTag(element, "input"))
      return this.nameOf(element, wordsIn(element)) || hintOf(element) || iconNameOf(element);
    const byDefault = element.type === "button" ? "" : element.type === "reset" ? "Reset" : "Submit";
    return this.nameOf(element, tidy(element.alt || element.value)) || hintOf(element) || byDefault;
  }

  private labelOfDropdown({ element }: Found): string {
    const textBox = textBoxOf(element) ?? element;
    const frame = frameAround(element);
    const value = shownValueOf(element);
    // A dropdown that has replaced a native select may keep that inside it, with the label still tied to it.
    const parts = [textBox, element, element.querySelector("select") ?? element];
    const names = [...parts.map((part) => this.nameOf(part, "", frame)), hintOf(textBox)];
    const name = names.find((candidate) => candidate && candidate !== value);
    return name || columnHeaderOf(element) || captionOf(frame, "before") || (names.find(Boolean) ?? "");
  }

  private labelOfGroup(radios: Found[]): string {
    const first = radios[0] as Found;
    const last = radios.at(-1) as Found;
    const members = new Set(radios.map((radio) => radio.element));
    const isAnotherField = (field: Element) => !members.has(field) && !field.matches("[aria-hidden=true],[hidden]");
    let widerTitle = "";
    for (const around of ancestry(first.element, 8)) {
      if (around === first.element || !contains(around, last.element) || around.localName === "label") continue;
      const title = this.nameOf(around) || givenTitleOf(around);
      const isShared = !around.matches("[role=radiogroup]") && findAll(around, FIELDS).some(isAnotherField);
      if (title && !isShared) return title;
      if (around.matches("fieldset,[role=group]")) widerTitle ||= title;
      if (isShared) break;
    }
    const start = closest(first.element, "label") ?? first.face;
    const caption = columnHeaderOf(first.element) || captionOf(start, "before");
    const isAnOption = caption === this.labelOfToggle(first);
    return (isAnOption ? "" : caption) || widerTitle || tidy(first.element.getAttribute("name"));
  }

  /** The accessible name. `content` is what a button says, and `frame` is where a dropdown shows its value. */
  private nameOf(control: Element, content = "", frame = control): string {
    const given = tidy(control.getAttribute("aria-label"));
    const skip = (element: Element) => element === frame;
    const read = (label: Element) => {
      if (label === control) return given || content;
      const showsValue = !content && contains(frame, label) && !label.matches("label");
      return showsValue || !mayName(label) ? "" : tidy(label.getAttribute("aria-label")) || wordsIn(label, { skip });
    };
    const fromLabels = (labels: Element[]) => tidy([...new Set(labels.map(read))].join(" "));

    const name = fromLabels(referencedBy(control, "aria-labelledby")) || given || fromLabels(this.labelsOf(control));
    if (name || content) return name || content;

    // A custom element's inner control goes by the name that the page gave to the element.
    const host = hostOf(control);
    const isOnlyField = host && control.matches(`${FIELDS},button,a`) && findAll(host, FIELDS).length <= 1;
    return isOnlyField ? this.nameOf(host) || tidy(host.getAttribute("label")) : "";
  }

  private labelsOf(control: Element): Element[] {
    const root = rootOf(control);
    let labels = this.labelsByRoot.get(root);
    if (!labels) {
      labels = labelsIn(root);
      this.labelsByRoot.set(root, labels);
    }
    return labels.get(control) ?? [];
  }
}

/** Pages also tie labels to elements that HTML does not let be labelled, such as a `div` with a role. */
function labelsIn(root: Root): Map<Element, Element[]> {
  const labels = new Map<Element, Element[]>();
  for (const label of root.querySelectorAll("label")) {
    const wrapped = label.querySelector("[role=checkbox],[role=switch],[role=radio],[role=combobox]");
    for (const control of new Set([label.control ?? referencedBy(label, "for")[0], wrapped])) {
      if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
    }
  }
  return labels;
}

/** In a sensitive part, only a real `label` is known to be a name and not a secret. */
function mayName(label: Element): boolean {
  if (isIgnored(label) || label.matches(FIELDS)) return false;
  const isRealLabel = isTag(label, "label") && (!label.hasAttribute(SENSITIVE) || !!label.querySelector(FIELDS));
  return isRealLabel || !isInSensitivePart(label);
}

function hintOf(control: Element): string {
  const hints = ["title", "placeholder", "aria-placeholder", "alt"].map((name) => tidy(control.getAttribute(name)));
  return hints.find(Boolean) ?? "";
}

function iconNameOf(button: Element): string {
  const icon = findAll(button, "[title],title").find((element) => !isIgnored(element) && !isInSensitivePart(element));
  const name = icon?.getAttribute("title") ?? icon?.textContent;
  return tidy(name) || wordsIn(button, { asSeen: true });
}
