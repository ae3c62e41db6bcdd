// Waiting for the page to react, within the time that a batch has.

import { isShown } from "../dom/geometry";
import { isIgnored } from "../dom/privacy";
import { closest, contains, isElement, type Root } from "../dom/tree";

const POLL_MS = 8;
const BUSY = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** Lets the page's timers and renders run. */
export function pause(ms: number): Promise<void> {
  if (ms > 0 && !document.hidden) return new Promise((resolve) => setTimeout(resolve, ms));

  // A hidden tab's timers fire once a second at best, but its messages are not slowed.
  const end = performance.now() + ms;
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      if (performance.now() < end) return port2.postMessage(0);
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Watches the page for as long as one batch runs. */
export class Waiter {
  /** Goes up whenever the page changes. */
  changes = 0;
  /** The elements that were added or changed since it was last cleared. */
  readonly touched = new Set<Element>();
  /** No wait goes past this time. The batch moves it for each step. */
  deadline = Infinity;

  private readonly observer = new MutationObserver((records) => this.note(records));
  private readonly roots = new Set<Root>();
  private readonly fromBefore = new Set<Animation | Element>();
  private changedAt = 0;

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
      const element = isElement(target) ? target : target.parentElement;
      if (element && isIgnored(element)) continue;
      this.changes++;
      this.changedAt = performance.now();
      for (const node of type === "attributes" ? [target] : addedNodes) {
        if (isElement(node)) this.touched.add(node);
      }
    }
  }
}

function targetOf(animation: Animation): Element | null {
  return (animation.effect as KeyframeEffect | null)?.target ?? null;
}

function isEndless(animation: Animation): boolean {
  return animation.effect?.getComputedTiming().endTime === Infinity;
}

/** A focused button may pulse without end, but only a busy one has something turning in it. */
function isSpinner(animation: Animation): boolean {
  if (!isEndless(animation)) return false;
  const turns = (animation.effect as KeyframeEffect)
    .getKeyframes()
    .some((frame) => /rotate/.test(`${frame.transform}`));
  return turns || !closest(targetOf(animation), "button,a,label,[role=button]");
}

/** Ripples, spinners and changes of colour bring nothing onto the screen. */
function movesContent(animation: Animation, pressed: Element): boolean {
  const target = targetOf(animation);
  if (!target || isEndless(animation) || contains(pressed, target)) return false;
  if (/color|shadow|outline|background/.test((animation as CSSTransition).transitionProperty ?? "")) return false;
  return /\S/.test(target.textContent ?? "") || target.querySelector("slot,input,textarea") !== null;
}
