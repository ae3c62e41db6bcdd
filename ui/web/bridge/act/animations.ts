// What a running animation tells about the page.

import { builtIn } from "../dom/builtin";
import { closest, contains } from "../dom/tree";

export function targetOf(animation: Animation): Element | null {
  return (animation.effect as KeyframeEffect | null)?.target ?? null;
}

function isEndless(animation: Animation): boolean {
  return animation.effect?.getComputedTiming().endTime === Infinity;
}

/** A focused button may pulse without end, but only a busy one has something turning in it. */
export function isSpinner(animation: Animation): boolean {
  if (!isEndless(animation)) return false;
  const turns = (animation.effect as KeyframeEffect)
    .getKeyframes()
    .some((frame) => /rotate/.test(`${frame.transform}`));
  return turns || !closest(targetOf(animation), "button,a,label,[role=button]");
}

/** Ripples, spinners and changes of colour bring nothing onto the screen. */
export function movesContent(animation: Animation, pressed: Element): boolean {
  const target = targetOf(animation);
  if (!target || isEndless(animation) || contains(pressed, target)) return false;
  if (/color|shadow|outline|background/.test((animation as CSSTransition).transitionProperty ?? "")) return false;
  return /\S/.test(builtIn(target).textContent ?? "") || builtIn(target).querySelector("slot,input,textarea") !== null;
}
