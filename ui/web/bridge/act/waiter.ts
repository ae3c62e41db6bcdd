// Waiting for the page to react, within the time that a batch has.

import { builtIn } from "../dom/builtin";
import { isShown } from "../dom/geometry";
import { isIgnored } from "../dom/privacy";
import { isElement, type Root } from "../dom/tree";
import { isSpinner, movesContent, targetOf } from "./animations";
import { pause } from "./pause";

const POLL_MS = 8;
const FRAME_MS = 17;
/** Pages that check a value after a pause commonly pause for up to 300 ms. */
const TAKE_BACK_MS = 350;
const BUSY = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** Watches the page for as long as one batch runs. */
export class Waiter {
  /** Goes up whenever the page changes. */
  changes = 0;
  /** The elements that were added or changed since it was last cleared. */
  readonly touched = new Set<Element>();
  /** No wait goes past this time. The batch moves it for each step. */
  deadline = Infinity;

  /** How long a step may wait for something that may never come, without starving the steps after it. */
  spareMs = 0;

  private readonly observer = new MutationObserver((records) => this.note(records));
  private readonly roots = new Set<Root>();
  private readonly fromBefore = new Set<Animation | Element>();
  private changedAt = 0;
  private lastTimerId = 0;

  watch(roots: Root[]): void {
    for (const root of roots) {
      if (this.roots.has(root)) continue;
      this.roots.add(root);
      this.observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    }
  }

  stop(): void {
    this.observer.disconnect();
  }

  /** The elements that match, in every document and shadow root that is watched. */
  findAll(selector: string): Element[] {
    return [...this.roots].flatMap((root) => [...root.querySelectorAll(selector)]);
  }

  /** Waits until `look` finds something, and gives that. */
  async until<Result>(look: () => Result, patienceMs: number): Promise<Result> {
    const end = Math.min(performance.now() + patienceMs, this.deadline);
    let result = look();
    while (!result && performance.now() < end) {
      await pause(POLL_MS);
      result = look();
    }
    return result;
  }

  /** Waits until the page has not changed for `quietMs`. A page that never rests is given up on after `patienceMs`. */
  async quiet(quietMs: number, patienceMs: number): Promise<void> {
    // Even with no time left, a framework gets its turn to take a value back.
    await pause(Math.min(quietMs, Math.max(this.deadline - performance.now(), 2)));
    await this.until(() => performance.now() - this.changedAt >= quietMs, patienceMs);
  }

  /** Call this right before an input. */
  noteTimers(): void {
    this.lastTimerId = setTimeout(() => undefined);
  }

  /**
   * Whether the page has set a timer since `noteTimers`, and so may still answer an input. Timers are numbered
   * in order, in every world of a window, so a gap in the numbers shows one.
   */
  hasSetTimer(): boolean {
    const previous = this.lastTimerId;
    this.noteTimers();
    return this.lastTimerId > previous + 1;
  }

  /**
   * Gives the page time to take an input back, and says whether the input has held. Call it right after the input.
   * `leave` takes the focus away. The timers which that sets are mostly for styling, and are not waited for.
   */
  async hasHeld(holds: () => boolean, patienceMs: number, leave?: () => void): Promise<boolean> {
    await pause(0);
    const mayTakeItBack = this.hasSetTimer();
    leave?.();
    await this.quiet(FRAME_MS, 200);
    if (!(await this.until(holds, patienceMs))) return false;
    if (mayTakeItBack) await this.until(() => !holds(), Math.min(TAKE_BACK_MS, this.spareMs));
    return holds();
  }

  /** Takes note of the spinners and animations that run already, so that no step waits for them. */
  noteBackground(): void {
    for (const sign of [...this.animations(), ...this.findAll(BUSY).filter(isShown)]) this.fromBefore.add(sign);
  }

  /** Waits for the page to be quiet, and for what is fading or sliding in or out, other than in `pressed` itself. */
  async settle(pressed: Element): Promise<void> {
    const isMoving = () => this.newAnimations().some((animation) => movesContent(animation, pressed));
    await this.quiet(40, 300);
    for (let round = 0; round < 3 && isMoving(); round++) {
      await this.until(() => !isMoving(), 600);
      await this.quiet(40, 150);
    }
  }

  /** Whether a spinner or a busy mark has appeared. */
  isBusy(): boolean {
    const isNewMark = (mark: Element) => !this.fromBefore.has(mark) && isShown(mark) && !isIgnored(mark);
    return this.newAnimations().some(isSpinner) || this.findAll(BUSY).some(isNewMark);
  }

  private animations(): Animation[] {
    return [...this.roots].flatMap((root) => root.getAnimations());
  }

  private newAnimations(): Animation[] {
    return this.animations().filter((animation) => {
      const target = targetOf(animation);
      return animation.playState === "running" && !this.fromBefore.has(animation) && target && !isIgnored(target);
    });
  }

  private note(records: MutationRecord[]): void {
    for (const { target, addedNodes, type } of records) {
      const element = isElement(target) ? target : builtIn(target).parentElement;
      if (element && isIgnored(element)) continue;
      this.changes++;
      this.changedAt = performance.now();
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (isElement(node)) this.touched.add(node);
      }
    }
  }
}
