// Moving the keyboard focus.

import { builtIn } from "../dom/builtin";
import { isLeftOut } from "../dom/privacy";
import { closest, focusedElement, windowOf } from "../dom/tree";
import { POPUPS } from "../read/dialogs";

export function focus(element: Element): void {
  if (focusedElement() === element) return;
  builtIn(element as HTMLElement).focus({ preventScroll: true });
  tellIfUnfocused(element, ["focus", "focusin"]);
}

export function blur(element: Element): void {
  if (focusedElement() !== element) return;
  builtIn(element as HTMLElement).blur();
  tellIfUnfocused(element, ["blur", "focusout"]);
}

/** A window in the background fires no focus events, and pages commit values on them. */
function tellIfUnfocused(element: Element, types: string[]): void {
  if (document.hasFocus()) return;
  const { FocusEvent } = windowOf(element);
  for (const type of types) {
    builtIn(element).dispatchEvent(
      new FocusEvent(type, { bubbles: type.startsWith("focus") && type !== "focus", composed: true }),
    );
  }
}

/** Gives the focus back to a visitor who was typing in the host's own field when a step took it. */
export class BorrowedFocus {
  private readonly owner = focusedElement();

  giveBack(): void {
    if (!this.owner || !isLeftOut(this.owner)) return;
    // A menu that has just been opened would close.
    const isNeededByPopup = closest(focusedElement(), `${POPUPS},[aria-expanded=true][aria-haspopup]`);
    if (!isNeededByPopup) builtIn(this.owner as HTMLElement).focus({ preventScroll: true });
  }
}
