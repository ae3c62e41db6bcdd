// A control's label: its accessible name without its own value, else its placeholder, else the nearest caption.

import { builtIn } from "../dom/builtin";
import { boxOf } from "../dom/geometry";
import { isIgnored, isInSensitivePart, SENSITIVE } from "../dom/privacy";
import { ancestry, contains, findAll, hostOf, isTag, isTrue, type Root, referencedBy, rootOf } from "../dom/tree";
import { tidy, wordsIn } from "../dom/words";
import { Captions } from "./captions";
import { columnHeaderOf } from "./columns";
import { givenTitleOf } from "./containers";
import { frameAround } from "./faces";
import type { Found } from "./found";
import { FIELDS, takesPress, textBoxOf } from "./kinds";
import { shownValueOf } from "./values";

/** Names the controls of one reading of the page.  */
export class Names {
  /** The browser's own `labels` searches the whole document for each control. */
  private readonly labelsByRoot = new Map<Root, Map<Element, Element[]>>();

  private readonly captions: Captions;

  constructor(all: Found[]) {
    this.captions = new Captions(all);
  }

  labelOf(found: Found): string {
    if (found.radios) return this.labelOfGroup(found, found.radios);
    if (takesPress(found.kind)) return this.labelOfButton(found);
    if (found.kind === "select" && !isTag(found.element, "select")) return this.labelOfDropdown(found);
    if (found.kind === "checkbox") return this.labelOfToggle(found);

    const { element, box } = found;
    return (
      this.nameOf(element) ||
      hintOf(element) ||
      columnHeaderOf(element) ||
      this.captions.near(found, box, ["left", "above", "over"])
    );
  }

  /** The label of a checkbox, or of one radio. */
  labelOfToggle(found: Found): string {
    const { element, kind, box, inSensitivePart } = found;
    // An ARIA checkbox may wrap the native one that the label is tied to.
    const name = this.nameOf(element) || this.nameOf(builtIn(element).querySelector("input") ?? element);
    const own = name || (inSensitivePart ? "" : wordsIn(element)) || hintOf(element);
    if (own) return own;
    const header = kind === "checkbox" ? columnHeaderOf(element) : "";
    return (
      header || this.captions.near(found, box, ["right", "over"]) || this.captions.near(found, box, ["left", "above"])
    );
  }

  private labelOfButton({ element, inSensitivePart }: Found): string {
    // A button in a sensitive part may well be named after the secret.
    if (inSensitivePart) return "";
    if (!isTag(element, "input"))
      return this.nameOf(element, wordsIn(element)) || hintOf(element) || iconNameOf(element);
    const byDefault = element.type === "button" ? "" : element.type === "reset" ? "Reset" : "Submit";
    return this.nameOf(element, tidy(element.alt || element.value)) || hintOf(element) || byDefault;
  }

  private labelOfDropdown(found: Found): string {
    const { element } = found;
    const textBox = textBoxOf(element) ?? element;
    const frame = frameAround(element);
    const value = shownValueOf(element);
    // A dropdown that has replaced a native select may keep that inside it, with the label still tied to it.
    const parts = [textBox, element, builtIn(element).querySelector("select") ?? element];
    const names = [...parts.map((part) => this.nameOf(part, "", frame)), hintOf(textBox)];
    const name = names.find((candidate) => candidate && candidate !== value);
    const caption = () => this.captions.near(found, frame === element ? found.box : boxOf(frame), ["left", "above"]);
    return name || columnHeaderOf(element) || caption() || (names.find(Boolean) ?? "");
  }

  private labelOfGroup(group: Found, radios: Found[]): string {
    const first = radios[0] as Found;
    const last = radios.at(-1) as Found;
    const members = new Set(radios.map((radio) => radio.element));
    const isAnotherField = (field: Element) =>
      !members.has(field) && !builtIn(field).matches("[aria-hidden=true],[hidden]");
    let widerTitle = "";
    for (const around of ancestry(first.element, 8)) {
      if (around === first.element || !contains(around, last.element) || builtIn(around).localName === "label")
        continue;
      const title = this.nameOf(around) || givenTitleOf(around);
      const isShared = !builtIn(around).matches("[role=radiogroup]") && findAll(around, FIELDS).some(isAnotherField);
      if (title && !isShared) return title;
      if (builtIn(around).matches("fieldset,[role=group]")) widerTitle ||= title;
      if (isShared) break;
    }
    const caption = this.captions.near(first, group.box, ["left", "above"]) || columnHeaderOf(first.element);
    const isAnOption = caption === this.labelOfToggle(first);
    return (isAnOption ? "" : caption) || widerTitle || tidy(builtIn(first.element).getAttribute("name"));
  }

  /** The accessible name. `content` is what a button says, and `frame` is where a dropdown shows its value. */
  private nameOf(control: Element, content = "", frame = control): string {
    const given = tidy(builtIn(control).getAttribute("aria-label"));
    const skip = (element: Element) => element === frame;
    const read = (label: Element) => {
      if (label === control) return given || content;
      const withHidden = isTrue(label, "aria-hidden");
      const showsValue = !content && contains(frame, label) && !builtIn(label).matches("label");
      return showsValue || !mayName(label)
        ? ""
        : tidy(builtIn(label).getAttribute("aria-label")) || wordsIn(label, { skip, withHidden });
    };
    const fromLabels = (labels: Element[]) => (labels.length > 0 ? tidy([...new Set(labels.map(read))].join(" ")) : "");

    const name = fromLabels(referencedBy(control, "aria-labelledby")) || given || fromLabels(this.labelsOf(control));
    if (name || content) return name || content;

    // A custom element's inner control goes by the name that the page gave to the element.
    const host = hostOf(control);
    const isOnlyField = host && builtIn(control).matches(`${FIELDS},button,a`) && findAll(host, FIELDS).length <= 1;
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
  const add = (control: Element | undefined, label: Element) => {
    if (control) labels.set(control, [...(labels.get(control) ?? []), label]);
  };
  for (const label of root.querySelectorAll("label")) {
    add(label.control ?? referencedBy(label, "for")[0], label);
  }
  for (const control of root.querySelectorAll(
    "label :is([role=checkbox],[role=switch],[role=radio],[role=combobox])",
  )) {
    add(control, builtIn(control).closest("label") as Element);
  }
  return labels;
}

/** In a sensitive part, only a real `label` is known to be a name and not a secret. */
function mayName(label: Element): boolean {
  if (isIgnored(label)) return false;
  if (isTag(label, "label")) return !label.hasAttribute(SENSITIVE) || label.querySelector(FIELDS) !== null;
  return !builtIn(label).matches(FIELDS) && !isInSensitivePart(label);
}

function hintOf(control: Element): string {
  const hints = ["title", "placeholder", "aria-placeholder", "alt"].map((name) =>
    tidy(builtIn(control).getAttribute(name)),
  );
  return hints.find(Boolean) ?? "";
}

function iconNameOf(button: Element): string {
  const icon = findAll(button, "[title],title").find((element) => !isIgnored(element) && !isInSensitivePart(element));
  const name = builtIn(icon)?.getAttribute("title") ?? builtIn(icon)?.textContent;
  return tidy(name) || wordsIn(button, { asSeen: true });
}
