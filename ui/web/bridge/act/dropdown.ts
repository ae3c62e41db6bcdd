// The `select` step on a custom dropdown: open it, find the option, press it, and close it.

import { builtIn } from "../dom/builtin";
import { isLeftOut } from "../dom/privacy";
import { focusedElement, parentOf } from "../dom/tree";
import { tidy } from "../dom/words";
import { asOptions, type Choice, findChoice } from "../read/choices";
import { frameAround } from "../read/faces";
import { textBoxOf } from "../read/kinds";
import { shownValueOf } from "../read/values";
import { filledFields } from "./fill";
import { blur, focus } from "./focus";
import { pressKey, replaceText } from "./keyboard";
import { scrollToChoice } from "./longlist";
import type { Outcome } from "./outcome";
import { pause } from "./pause";
import { bringIntoView, press } from "./pointer";
import { Popup } from "./popup";
import type { Waiter } from "./waiter";

/** How many options a step that failed reports, so that the agent can try one of them. */
const MAX_REPORTED_OPTIONS = 50;
/** The time that a search leaves for closing the dropdown. */
const CLOSING_MS = 700;

export async function chooseInDropdown(dropdown: Element, wanted: string, waiter: Waiter): Promise<Outcome> {
  const before = filledFields.delete(dropdown) ? "" : shownValueOf(dropdown);
  if (isAmong(tidy(wanted), before)) return {};

  waiter.noteBackground();
  const popup = new Popup(dropdown, waiter);
  await open(dropdown, popup, waiter);
  const offered = popup.choices();
  waiter.deadline -= CLOSING_MS;
  const choice = await find(wanted, popup, waiter);
  waiter.deadline += CLOSING_MS;
  const isChosenAlready = choice && isAmong(choice.label, before);
  if (choice && !isChosenAlready) {
    bringIntoView(choice.element);
    press(choice.element);
    await waiter.quiet(30, 200);
  }
  await close(dropdown, popup, waiter);

  if (!choice) return { reason: "no_such_option", options: asOptions(offered, MAX_REPORTED_OPTIONS) };
  const isShownAsChosen = () => isChosenAlready || shows(shownValueOf(dropdown), before, choice);
  return (await waiter.until(isShownAsChosen, 500)) ? {} : { reason: "rejected" };
}

/** Pressing an option that is chosen already would take it out of a multiple choice. */
function isAmong(label: string, shown: string): boolean {
  return label !== "" && `, ${shown}, `.includes(`, ${label}, `);
}

/** A closed dropdown may show less than its option did, or more. */
function shows(shown: string, before: string, { label, value }: Choice): boolean {
  if (isAmong(label, shown) || shown === value) return true;
  return shown !== before && shown !== "" && (shown.includes(label) || label.includes(shown.split(", ")[0] ?? shown));
}

async function open(dropdown: Element, popup: Popup, waiter: Waiter): Promise<void> {
  const keyTarget = textBoxOf(dropdown) ?? dropdown;
  const hasOptions = () => popup.options().length > 0;
  const hasOpened = () => popup.isExpanded() || hasOptions();
  if (!popup.isExpanded()) {
    const hasRoom = [dropdown, parentOf(dropdown)].every((at) => at && builtIn(at).getBoundingClientRect().width > 20);
    press(hasRoom ? dropdown : frameAround(dropdown));
    await pause(0);
    if (!(await waiter.until(hasOpened, 250))) {
      focus(keyTarget);
      pressKey(keyTarget, "ArrowDown");
    }
  }
  // A dropdown that can be searched may show nothing until something is typed.
  await waiter.until(() => hasOptions() || popup.searchBox(), 2000);
  await waiter.until(hasOptions, 200);
  await waiter.quiet(30, 200);
}

async function find(wanted: string, popup: Popup, waiter: Waiter): Promise<Choice | undefined> {
  const look = () => findChoice(popup.choices(), wanted);
  const inSight = look();
  if (inSight) return inSight;

  const search = popup.searchBox();
  if (search) {
    const old = search.value;
    focus(search);
    replaceText(search, wanted);
    // The options may come from a server, and may be drawn again once after they arrive.
    if (await waiter.until(look, 2000)) {
      await waiter.quiet(40, 300);
      return waiter.until(look, 300);
    }
    replaceText(search, old);
    await waiter.quiet(40, 300);
  } else {
    await waiter.until(() => look() || !isLoading(popup, waiter), 2500);
  }
  return look() ?? scrollToChoice(() => popup.choices(), wanted, waiter);
}

function isLoading(popup: Popup, waiter: Waiter): boolean {
  const choices = popup.choices();
  return waiter.isBusy() || (choices.length === 1 && /(…|\.\.\.)$/.test(choices[0]?.label ?? ""));
}

async function close(dropdown: Element, popup: Popup, waiter: Waiter): Promise<void> {
  const keyTarget = textBoxOf(dropdown) ?? dropdown;
  const hasClosed = () => waiter.until(() => !popup.isOpen(), 200);
  // Escape comes last, because a dialog around the dropdown may take it too.
  if (!(await hasClosed())) blur(keyTarget);
  if (!(await hasClosed())) {
    const focused = focusedElement();
    const isInPopup = focused && !builtIn(focused).matches("body") && !isLeftOut(focused);
    pressKey(isInPopup ? focused : keyTarget, "Escape");
  }
  await waiter.settle(frameAround(dropdown));
  blur(keyTarget);
  await pause(0);
}
