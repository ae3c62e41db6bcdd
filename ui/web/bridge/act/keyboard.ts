// What a person's keyboard does, event by event.

import { builtIn } from "../dom/builtin";
import { windowOf } from "../dom/tree";
import { isTextField, type TextField } from "../read/values";

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** Gives false when the page has cancelled the event. */
function fireKey(target: Element, type: string, key: string): boolean {
  const isCharacter = type === "keypress";
  const ofLetter = /^[a-z\d ]$/i.test(key) ? key.toUpperCase().charCodeAt(0) : 0;
  const keyCode = isCharacter ? key.charCodeAt(0) : (KEY_CODES[key] ?? ofLetter);
  const init = { key, code: key in KEY_CODES ? key : "", keyCode, which: keyCode, charCode: isCharacter ? keyCode : 0 };
  const { KeyboardEvent } = windowOf(target);
  return builtIn(target).dispatchEvent(
    new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true }),
  );
}

function fireInput(target: Element, type: "beforeinput" | "input", text: string): boolean {
  const init = { inputType: text ? "insertText" : "deleteContentBackward", data: text || null };
  const { InputEvent } = windowOf(target);
  return builtIn(target).dispatchEvent(
    new InputEvent(type, { ...init, bubbles: true, cancelable: type !== "input", composed: true }),
  );
}

export function fire(target: Element, type: "input" | "change" | "scroll"): void {
  const { Event } = windowOf(target);
  builtIn(target).dispatchEvent(new Event(type, { bubbles: type !== "scroll", composed: type === "input" }));
}

export function pressKey(target: Element, key: string): void {
  fireKey(target, "keydown", key);
  fireKey(target, "keyup", key);
}

/** Frameworks put a setter of their own on a field, and ignore an `input` event for a value that went through it. */
function setValue(field: TextField, text: string): void {
  Reflect.set(Object.getPrototypeOf(field), "value", text, field);
}

/** Replaces a field's text at one stroke, as pasting does. */
export function replaceText(field: TextField, text: string): void {
  field.select();
  const key = text ? "Unidentified" : "Backspace";
  fireKey(field, "keydown", key);
  if (fireInput(field, "beforeinput", text)) {
    setValue(field, text);
    fireInput(field, "input", text);
  }
  fireKey(field, "keyup", key);
}

/** Types one character at the caret, unless the page cancels it to put the character in by itself. */
export function typeCharacter(target: Element, character: string): void {
  if (fireKey(target, "keydown", character) && fireKey(target, "keypress", character)) insertText(target, character);
  fireKey(target, "keyup", character);
}

/** Replaces the selection. An empty text deletes it. */
export function insertText(target: Element, text: string): void {
  if (!fireInput(target, "beforeinput", text)) return;
  if (!isTextField(target)) {
    // Only this command edits rich text as typing does, so editors keep their own model in step.
    builtIn(target).ownerDocument.execCommand(text ? "insertText" : "delete", false, text);
    return;
  }
  if (target.selectionStart === null) setValue(target, target.value + text);
  else target.setRangeText(text, target.selectionStart, target.selectionEnd ?? target.selectionStart, "end");
  fireInput(target, "input", text);
}
