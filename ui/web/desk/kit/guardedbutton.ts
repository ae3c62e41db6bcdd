import { type Child, element } from "./dom";

/** Longer than a double click or a double tap, and than it takes to stop a finger that is on its way. */
export const GUARD_MS = 750;

/** When the finger or the mouse button that makes the next click went down. */
let pressBeganAt = Number.POSITIVE_INFINITY;
addEventListener("pointerdown", () => (pressBeganAt = performance.now()), { capture: true });
addEventListener("click", () => (pressBeganAt = Number.POSITIVE_INFINITY));

/**
 * A button that input meant for something else cannot press. A click does not give it the focus. It ignores the second
 * half of a double click, a key that is held down, and a press that began before the button was ready.
 */
export class GuardedButton {
  readonly root: HTMLButtonElement;
  readonly #action: (isByPointer: boolean) => void;
  #isAllowed = true;
  #guard = 0;
  #readyAt = 0;

  constructor(children: Child[], action: (isByPointer: boolean) => void) {
    this.#action = action;
    this.root = element("button", { type: "button", class: "decision" }, children);
    this.root.addEventListener("mousedown", (event) => event.preventDefault());
    this.root.addEventListener("keydown", (event) => {
      if (event.repeat && event.key !== "Tab") event.preventDefault();
    });
    this.root.addEventListener("click", (event) => {
      const isByPointer = event.detail > 0;
      const isStray = isByPointer && (event.detail > 1 || pressBeganAt < this.#readyAt);
      if (!isStray) this.press(isByPointer);
    });
  }

  /** Does nothing unless the button is ready and can be seen. */
  press(isByPointer = false): void {
    const isShown = this.root.getClientRects().length > 0;
    if (this.#isReady && isShown) this.#action(isByPointer);
  }

  /** Drops the focus, and ignores input for a moment. Call it whenever what it would decide appears or changes. */
  arm(): void {
    this.root.blur();
    clearTimeout(this.#guard);
    this.#guard = setTimeout(() => {
      this.#guard = 0;
      this.#showReadiness();
    }, GUARD_MS);
    this.#showReadiness();
  }

  allow(isAllowed: boolean): void {
    if (isAllowed === this.#isAllowed) return;
    this.#isAllowed = isAllowed;
    this.#showReadiness();
  }

  get #isReady(): boolean {
    return this.#isAllowed && this.#guard === 0;
  }

  // Not `disabled`, as some browsers then hide a press on the button from the page.
  #showReadiness(): void {
    this.root.setAttribute("aria-disabled", String(!this.#isReady));
    if (this.#isReady) this.#readyAt = performance.now();
  }
}
