// The `fill` step: on an input, a text area, a rich-text editor, or a slider made with ARIA.

import { builtIn } from "../dom/builtin";
import { closest, isTag, isTrue, windowOf } from "../dom/tree";
import { MAX_FILL } from "../limits";
import { POPUPS } from "../read/dialogs";
import { isEditor, roleOf } from "../read/kinds";
import { isTextField, type TextField, textOf } from "../read/values";
import { blur, focus } from "./focus";
import { holds } from "./formats";
import { fire, insertText, pressKey, replaceText, typeCharacter } from "./keyboard";
import { panelsOf } from "./panels";
import { pause } from "./pause";
import { pressBeside } from "./pointer";
import type { Waiter } from "./waiter";

/** Masks are for short values, so a longer one is not tried again key by key. */
const MAX_TYPED = 64;

/** A combobox that was filled shows its text as if it were chosen, though no option was pressed. */
export const filledFields = new WeakSet<Element>();

type Way = (text: string) => void | Promise<void>;

/** Gives whether the value held. If it did not, the field gets its old one back. */
export async function fill(field: Element, text: string, waiter: Waiter): Promise<boolean> {
  if (!couldHold(field, text)) return false;
  const old = textOf(field);
  const ways = waysToWrite(field, text, waiter);
  waiter.touched.clear();
  filledFields.add(field);
  const hasHeld = await write(field, text, ways, waiter);
  if (!hasHeld && textOf(field) !== old) await write(field, old, ways, waiter);
  await closeCalendar(field, waiter);
  return hasHeld && holds(textOf(field), text);
}

/** A date picker opens its calendar on focus, and some leave it open when the focus has gone. */
async function closeCalendar(field: Element, waiter: Waiter): Promise<void> {
  const showsDays = (panel: Element) => /14\D*15\D*16/.test(builtIn(panel).textContent ?? "");
  const isClosed = () => !isTrue(field, "aria-expanded") && !panelsOf(field, waiter.touched).some(showsDays);
  if (await waiter.until(isClosed, 400)) return;
  // Escape, or a press on the page's background, would also close a dialog around the field.
  const dialog = closest(field, POPUPS);
  const ground = dialog ? closest(field, `form,${POPUPS}`) : builtIn(field).ownerDocument.body;
  if (ground) pressBeside(ground);
  await waiter.until(isClosed, 400);
}

async function write(field: Element, text: string, ways: Way[], waiter: Waiter): Promise<boolean> {
  for (const way of ways) {
    focus(field);
    // A page may rewrite the field as it gets the focus, and may need a render before it sees the new text.
    await pause(0);
    waiter.noteTimers();
    await way(text);
    await pause(0);
    if (isTextField(field)) fire(field, "change");
    const hasText = () => holds(textOf(field), text);
    if (await waiter.hasHeld(hasText, 0, () => blur(field))) return true;
  }
  return false;
}

/** What the browser would not let a person type is refused before the field is touched. */
function couldHold(field: Element, text: string): boolean {
  if (text.length > MAX_FILL) return false;
  if (!isTextField(field)) return true;
  if (field.maxLength >= 0 && text.length > field.maxLength) return false;
  if (!isTag(field, "input")) return true;
  if (field.type === "file" || /[\r\n]/.test(text)) return false;

  // A copy cleans the value as the field would: letters in a number, or a date in another form, leave it empty.
  const copy = field.cloneNode() as HTMLInputElement;
  copy.value = text;
  return holds(copy.value, text) || (field.type === "datetime-local" && copy.value !== "");
}

function waysToWrite(field: Element, text: string, waiter: Waiter): Way[] {
  if (isTextField(field)) {
    const atOnce: Way = (value) => replaceText(field, value);
    const mayBeMasked = isTag(field, "input") && field.selectionStart !== null && text.length <= MAX_TYPED;
    return mayBeMasked ? [atOnce, (value) => retype(field, value)] : [atOnce];
  }
  if (builtIn(field).hasAttribute("aria-valuenow") || ["slider", "spinbutton"].includes(roleOf(field))) {
    const byArrows: Way = (value) => stepTo(field, Number(value), waiter);
    return isEditor(field) ? [(value) => typeAll(field, value), byArrows] : [byArrows];
  }
  return [(value) => rewrite(field, value)];
}

async function retype(field: TextField, text: string): Promise<void> {
  replaceText(field, "");
  await pause(0);
  await typeAll(field, text);
}

async function typeAll(field: Element, text: string): Promise<void> {
  for (const character of text) {
    typeCharacter(field, character);
    await pause(0);
  }
}

async function rewrite(editor: Element, text: string): Promise<void> {
  windowOf(editor).getSelection()?.selectAllChildren(editor);
  // Editors learn of the selection from an event that comes later.
  await pause(10);
  insertText(editor, text);
}

/** Presses an arrow key until the value is reached, is passed, or moves no more. */
async function stepTo(control: Element, wanted: number, waiter: Waiter): Promise<void> {
  const distance = () => wanted - Number(textOf(control));
  const isSlider = roleOf(control) === "slider" && builtIn(control).getAttribute("aria-orientation") !== "vertical";
  const [up, down] = isSlider ? ["ArrowRight", "ArrowLeft"] : ["ArrowUp", "ArrowDown"];
  while (distance() && performance.now() < waiter.deadline && !isTrue(control, "aria-disabled")) {
    const before = distance();
    pressKey(control, before > 0 ? up : down);
    await pause(0);
    await waiter.until(() => distance() !== before, 50);
    if (Math.abs(distance()) >= Math.abs(before)) return;
  }
}
