// What a person's mouse does, event by event.

import { builtIn } from "../dom/builtin";
import { centreOf, elementAt } from "../dom/geometry";
import { isIgnored } from "../dom/privacy";
import { closest, contains, windowOf } from "../dom/tree";
import { POPUPS } from "../read/dialogs";
import { CONTROLS } from "../read/kinds";
import { focus } from "./focus";

const FOCUSABLE = "input,textarea,select,button,a[href],summary,[tabindex],[contenteditable]";

const ownEvents = new WeakSet<Event>();

/** Whether the bridge sent the event, and not the visitor or the page's script. */
export function isOwnEvent(event: Event): boolean {
  return ownEvents.has(event);
}

function send(target: Element, event: Event): boolean {
  ownEvents.add(event);
  return builtIn(target).dispatchEvent(event);
}

export function bringIntoView(element: Element): void {
  builtIn(element).scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
}

/** Moves onto the element and clicks it. */
export function press(element: Element): void {
  const point = centreOf(element);
  const target = partAt(element, point);
  const view = windowOf(target);
  const fire = (type: string, more: PointerEventInit = {}) => {
    const bubbles = !type.endsWith("enter");
    const where = { view, clientX: point.x, clientY: point.y, screenX: point.x, screenY: point.y };
    const pointer = { pointerId: 1, pointerType: "mouse", isPrimary: true, width: 1, height: 1 };
    const Type = type.startsWith("mouse") ? view.MouseEvent : view.PointerEvent;
    return send(target, new Type(type, { bubbles, cancelable: true, composed: true, ...where, ...pointer, ...more }));
  };

  for (const type of ["pointerover", "pointerenter", "mouseover", "mouseenter", "pointermove", "mousemove"]) fire(type);
  // A page that cancels `pointerdown` gets no `mousedown` or `mouseup`, and one that cancels either keeps its focus.
  const hasMouseEvents = fire("pointerdown", { buttons: 1, pressure: 0.5 });
  const movesFocus = hasMouseEvents && fire("mousedown", { buttons: 1, detail: 1 });
  const focusable = closest(target, FOCUSABLE);
  if (movesFocus && focusable) focus(focusable);
  fire("pointerup");
  if (hasMouseEvents) fire("mouseup", { detail: 1 });
  fire("click", { detail: 1 });
}

/** Pages often listen on an inner part of a control. Another control that lies there is never pressed instead. */
function partAt(element: Element, point: { x: number; y: number }): Element {
  const hit = elementAt(element, point);
  if (!hit || !contains(element, hit) || isIgnored(hit)) return element;
  const control = closest(hit, `${CONTROLS},label,[role=menuitem],[role=treeitem],[data-drawbridge-submit]`);

  const isAnotherControl = control && control !== element && contains(element, control);
  return isAnotherControl ? element : hit;
}

/** Presses on empty ground, which is how a person dismisses a calendar. */
export function pressBeside(ground: Element): void {
  const { PointerEvent } = windowOf(ground);
  // A dialog may take a click on its own element for one on its backdrop.
  const click = builtIn(ground).matches(POPUPS) ? [] : ["click"];
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", ...click]) {
    send(ground, new PointerEvent(type, { bubbles: true, composed: true }));
  }
}
