// The `click` step on a button or a link, and the wait for what it brings.

import { builtIn } from "../dom/builtin";
import { contains } from "../dom/tree";
import type { Entry } from "../read/found";
import { findEntry, type Scan } from "../read/scan";
import { formOf, isMarkedInvalid, refusedFields } from "../read/values";
import type { Outcome } from "./outcome";
import { pause } from "./pause";
import { press } from "./pointer";
import { missingFrom, type Screen } from "./screen";
import type { Waiter } from "./waiter";

/** How long a page may show that it is working before the step is answered anyway. */
const BUSY_MS = 3500;

/** `patienceMs` is how long to wait for a page that shows no reaction at all. */
export async function click(entry: Entry, screen: Screen, waiter: Waiter, patienceMs: number): Promise<Outcome> {
  const { element } = entry.found;
  const before = screen.now();
  waiter.noteBackground();
  waiter.noteTimers();
  const wasRefused = pressAndListen(element, before);
  screen.forget();
  await pause(0);
  // New words may be only a notice of what a timer is about to bring.
  const countsWords = !waiter.hasSetTimer();
  await waiter.settle(element);
  if (wasRefused()) return { reason: "invalid" };

  const promisesPopup = builtIn(element).matches("[aria-haspopup]:not([aria-haspopup=false])");
  const started = performance.now();
  const patienceLeft = () => {
    const after = screen.now();
    const isWorking = waiter.isBusy() || saysItIsWorking(entry, before, after);
    const total = isWorking
      ? BUSY_MS
      : hasReacted(entry, before, after, countsWords)
        ? 0
        : patienceMs * (promisesPopup ? 2 : 1);
    return Math.min(started + total, waiter.deadline) - performance.now();
  };
  for (let left = patienceLeft(); left > 0; left = patienceLeft()) {
    const { changes } = waiter;
    if (await waiter.until(() => waiter.changes !== changes, Math.min(left, 250))) await waiter.settle(element);
  }

  const isInvalid = wasRefused() || (entry.listed.submit && hasFieldInError(element, before, screen.now()));
  return isInvalid ? { reason: "invalid" } : {};
}

/** Presses, and gives a way to ask whether the browser's own validation then stopped a submit. */
function pressAndListen(button: Element, { roots }: Scan): () => boolean {
  const form = formOf(button);
  let wasRefused = false;
  const onInvalid = ({ target }: Event) => {
    if (!target || !form || formOf(target as Element) !== form) return;
    refusedFields.add(target);
    wasRefused = true;
  };
  const options = { capture: true, signal: AbortSignal.timeout(40) };
  for (const root of roots) root.addEventListener("invalid", onInvalid, options);
  press(button);
  return () => wasRefused;
}

function hasReacted(pressed: Entry, before: Scan, after: Scan, countsWords: boolean): boolean {
  const stateOf = ({ listed: { id, kind, label, value, checked, error, disabled } }: Entry) => {
    if (kind === "text") return countsWords ? id : "";
    // A button that disables itself has not yet done what it was pressed for.
    if (id === pressed.listed.id) return [id, checked, countsWords && label].join();
    return [id, label, value, checked, error, disabled].join();
  };
  return before.entries.map(stateOf).join("") !== after.entries.map(stateOf).join("");
}

/** A page without a spinner goes blank, says "Loading…", or disables the button and changes its words. */
function saysItIsWorking(pressed: Entry, before: Scan, after: Scan): boolean {
  if (after.entries.length === 0) return true;

  const trailsOff = (label: string) => /^.{0,30}(…|\.\.\.)$|^(loading|please wait)/i.test(label);
  const added = missingFrom(before, after).map(({ listed }) => listed);
  if (added.some(({ kind, label }) => kind === "text" && trailsOff(label))) return true;

  const button = findEntry(after, pressed.listed.id)?.listed;
  if (!button || button.label === pressed.listed.label) return false;
  return trailsOff(button.label) || (button.disabled === true && added.length === 0);
}

/**
 * A page that validates by script marks its fields. A form that was sent may be marked too, by a mark left from an
 * earlier try or by being emptied afterwards. Calling that `invalid` would have it sent twice.
 */
function hasFieldInError(button: Element, before: Scan, after: Scan): boolean {
  const form = formOf(button);
  return after.entries.some(({ found, listed }) => {
    if (!form || !isMarkedInvalid(found.element) || !contains(form, found.element)) return false;
    const old = before.entries.find((entry) => entry.listed.id === listed.id)?.listed;
    return old !== undefined && old.value === listed.value && (!old.error || old.value === "");
  });
}
