// The options of a select, a list box or a radio group, as far as they can be read with nothing opened.

import { builtIn } from "../dom/builtin";
import { isPrivate, startsPrivatePart } from "../dom/privacy";
import { findAll, isTag, isTrue, referencedBy } from "../dom/tree";
import { linesIn, tidy, wordsIn } from "../dom/words";
import type { Option } from "../wire";
import type { Found } from "./found";
import { roleOf, textBoxOf } from "./kinds";
import type { Names } from "./names";
import { isChecked, isDisabled, shownValueOf } from "./values";

export const OPTIONS = "[role=option],[role=menuitem],[role=menuitemradio],[role=menuitemcheckbox],[role=treeitem]";

export interface Choice {
  element: Element;
  value: string;
  label: string;
  isChosen: boolean;
  isDisabled: boolean;
}

/** Whether the options have to be opened before one can be pressed. */
export function isCustomDropdown({ element, kind }: Found): boolean {
  return kind === "select" && !isTag(element, "select") && roleOf(element) !== "listbox";
}

export function choicesOf(found: Found, names: Names): Choice[] {
  const { element, radios } = found;
  if (radios) return radios.map((radio) => choiceOfRadio(radio.element, names.labelOfToggle(radio)));
  if (isTag(element, "select")) return nativeChoices(element);
  if (isTag(element, "input") && element.list) return nativeChoices(element.list);
  if (found.kind !== "select") return [];

  const lists = isCustomDropdown(found) ? [element, ...listsOpenedBy(element)] : [element];
  const options = new Set(lists.filter(holdsAllItsOptions).flatMap((list) => findAll(list, OPTIONS)));
  return [...options].filter((option) => !isPrivate(option)).map(choiceOfOption);
}

export function listsOpenedBy(dropdown: Element): Element[] {
  const owners = [dropdown, textBoxOf(dropdown) ?? dropdown];
  return owners.flatMap((owner) => [...referencedBy(owner, "aria-controls"), ...referencedBy(owner, "aria-owns")]);
}

/** A virtual list has only a few of its options in the page, and listing those would mislead. */
function holdsAllItsOptions(list: Element): boolean {
  const options = builtIn(list).querySelectorAll(OPTIONS);
  const isForScreenReaders = builtIn(list as HTMLElement).style.height === "0px";
  return !isForScreenReaders && Number(builtIn(options[0])?.getAttribute("aria-setsize")) <= options.length;
}

function nativeChoices(list: Element, choices: Choice[] = [], isGroupDisabled = false): Choice[] {
  for (let element = builtIn(list).firstElementChild; element; element = builtIn(element).nextElementSibling) {
    const isPlain = !builtIn(element).hasAttributes();
    if (!isPlain && startsPrivatePart(element)) continue;
    const isDisabled = isGroupDisabled || (!isPlain && builtIn(element).matches("[disabled],[hidden]"));
    if (isTag(element, "option")) {
      const { value, selected } = element;
      choices.push({ element, value, label: tidy(element.label) || value, isChosen: selected, isDisabled });
    } else {
      nativeChoices(element, choices, isDisabled);
    }
  }
  return choices;
}

function choiceOfRadio(element: Element, label: string): Choice {
  const value = builtIn(element).getAttribute("value") || label;
  return { element, value, label: label || value, isChosen: isChecked(element), isDisabled: isDisabled(element) };
}

export function choiceOfOption(element: Element): Choice {
  const label =
    wordsIn(element) || tidy(builtIn(element).getAttribute("aria-label")) || wordsIn(element, { asSeen: true });
  const value = builtIn(element).getAttribute("data-value") ?? builtIn(element).getAttribute("value") ?? label;
  const isChosen = isTrue(element, "aria-selected") || isTrue(element, "aria-checked");
  return { element, value, label, isChosen, isDisabled: isDisabled(element) };
}

/** Finds a choice by its label, else by its value, else by the first of its lines when no other has that line. */
export function findChoice(choices: Choice[], wanted: string): Choice | undefined {
  const words = tidy(wanted);
  const usable = choices.filter((choice) => !choice.isDisabled);
  const exact = usable.find(({ label }) => label === words) ?? usable.find(({ value }) => value === wanted);
  if (exact || !words) return exact;
  const likely = usable.filter(({ label }) => label.includes(words));
  const byFirstLine = likely.filter(({ element }) => linesIn(element, { asSeen: true })[0] === words);
  return byFirstLine.length === 1 ? byFirstLine[0] : undefined;
}

/** The label of what is chosen. An option with an empty value, such as "Choose one", counts as nothing. */
export function chosenLabelOf(found: Found, choices: Choice[]): string {
  if (isCustomDropdown(found)) return shownValueOf(found.element);
  const chosen = choices.filter(({ isChosen, value }) => isChosen && value !== "");
  return chosen.map(({ label }) => label).join(", ");
}

/** The choices that can be made, each once. */
export function asOptions(choices: Choice[], limit: number): Option[] {
  const options = new Map<string, Option>();
  for (const { value, label, isDisabled } of choices) {
    if (!isDisabled && options.size < limit)
      options.set(`${value}\n${label}`, value === label ? label : { value, label });
  }
  return [...options.values()];
}
