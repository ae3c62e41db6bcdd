// The `select` and `check` steps.

import { builtIn } from "../dom/builtin";
import { isShown } from "../dom/geometry";
import { isTag } from "../dom/tree";
import { type Choice, choicesOf, findChoice, isCustomDropdown } from "../read/choices";
import type { Found } from "../read/found";
import type { Names } from "../read/names";
import { isChecked } from "../read/values";
import { chooseInDropdown } from "./dropdown";
import { blur, focus } from "./focus";
import { fire } from "./keyboard";
import { scrollToChoice } from "./longlist";
import type { Outcome } from "./outcome";
import { bringIntoView, press } from "./pointer";
import type { Waiter } from "./waiter";

/** A switch may ask its server before it moves. */
const PATIENCE_MS = 1000;

export async function choose(found: Found, wanted: string, names: Names, waiter: Waiter): Promise<Outcome> {
  const { element } = found;
  if (isCustomDropdown(found)) return chooseInDropdown(element, wanted, waiter);

  const look = () => choicesOf(found, names);
  let choice = findChoice(look(), wanted);
  const isListBox = found.kind === "select" && !isTag(element, "select");
  if (!choice && isListBox) choice = await scrollToChoice(look, wanted, waiter);
  if (!choice) return { reason: "no_such_option" };
  if (choice.isChosen) return {};

  waiter.noteTimers();

  if (isTag(element, "select")) {
    chooseNatively(element, choice);
  } else {
    bringIntoView(choice.element);
    pressToggle(choice.element);
  }

  // A page may draw the options anew, or take them away once one is chosen.
  const { label, value, element: pressed } = choice;
  const isSame = (other: Choice) => other.label === label && other.value === value;
  const isChosen = () =>
    look().some((other) => other.isChosen && isSame(other)) ||
    (!builtIn(pressed).isConnected && !isTag(element, "select"));
  return (await waiter.hasHeld(isChosen, PATIENCE_MS)) ? {} : { reason: "rejected" };
}

/** An ARIA checkbox or radio may be a wrapper, with a native one lying over it to take the click. */
function pressToggle(toggle: Element): void {
  const native = builtIn(toggle).matches("[role=option]")
    ? null
    : builtIn(toggle).querySelector("[type=checkbox],[type=radio]");
  press(native && isShown(native) && getComputedStyle(native).pointerEvents !== "none" ? native : toggle);
}

function chooseNatively(select: HTMLSelectElement, choice: Choice): void {
  focus(select);
  (choice.element as HTMLOptionElement).selected = true;
  fire(select, "input");
  fire(select, "change");
  blur(select);
}

export async function check(checkbox: Element, wanted: boolean, waiter: Waiter): Promise<Outcome> {
  if (isMixed(checkbox)) {
    // A press makes it either ticked or clear, as the page sees fit, so a second one may be needed.
    pressToggle(checkbox);
    if (!(await waiter.until(() => !isMixed(checkbox), PATIENCE_MS))) return { reason: "rejected" };
  }
  if (isChecked(checkbox) === wanted) return {};
  waiter.noteTimers();
  pressToggle(checkbox);
  const hasMoved = () => isChecked(checkbox) === wanted || !builtIn(checkbox).isConnected;
  return (await waiter.hasHeld(hasMoved, PATIENCE_MS)) ? {} : { reason: "rejected" };
}

/** A box that stands for several others is neither ticked nor clear while only some of them are. */
function isMixed(checkbox: Element): boolean {
  return builtIn(checkbox).isConnected && builtIn(checkbox).matches(":indeterminate,[aria-checked=mixed]");
}
