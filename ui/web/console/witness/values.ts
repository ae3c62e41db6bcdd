// Whether the values that a batch's steps were to set are on the page. It goes by values alone, since another
// widget's ids mean nothing here. When in doubt, a value counts as held.

import { bare, holds } from "../../bridge/act/formats";
import { builtIn } from "../../bridge/dom/builtin";
import type { Root } from "../../bridge/dom/tree";
import { FIELDS, kindOf, takesPress } from "../../bridge/read/kinds";
import { scan } from "../../bridge/read/scan";
import { textOf } from "../../bridge/read/values";
import { nativeValuesOf, timeOfLastHand, touchesSince } from "./history";
import { findInRoots } from "./roots";

export interface Step {
  target: string;
  /** Any one of these will do. A step that sets nothing has none. */
  values: string[];
  /** It picks an option, which a page may show in other words than the step's. */
  chooses: boolean;
}

/** A shorter value would be found inside other values by chance. */
const MIN_PART = 4;

/** The indexes of the steps whose value no field holds. */
export function lostSteps(steps: Step[], since: number, roots: Root[]): number[] {
  const isAnotherPage = performance.timeOrigin > since;
  const mayHaveBeenEdited = timeOfLastHand() >= since;
  if (isAnotherPage || mayHaveBeenEdited) return [];

  const touches = touchesSince(since);
  // A field that has left the page since, as in a wizard, still has its value.
  const fields = [...findInRoots(roots, `input,${FIELDS}`), ...touches.map(({ element }) => element)];
  const held = [...new Set([...fields.flatMap(valuesOf), ...touches.flatMap(({ values }) => values)])];
  const pressed = touches.flatMap((touch) => touch.pressed);
  const isLost = (step: Step) =>
    step.values.length > 0 && !hasAny(held, step) && !(step.chooses && hasAny(pressed, step));
  const suspects = steps.filter(isLost);
  if (suspects.length === 0) return [];

  // Only a reading of the whole page tells what a custom dropdown shows. Some are mere buttons.
  const listed = scan().entries.map((entry) => entry.listed);
  const shown = listed.map(({ value }) => value ?? "");
  const onButtons = listed.filter(({ kind }) => takesPress(kind)).map(({ label }) => label);
  return suspects
    .filter((step) => !hasAny(shown, step) && !(step.chooses && hasAny(onButtons, step)))
    .map((step) => steps.indexOf(step));
}

export function valuesOf(element: Element): string[] {
  if (builtIn(element).matches("input,textarea,select")) return nativeValuesOf(element);
  const kind = kindOf(element);
  return kind === "input" || kind === "textarea" ? [textOf(element)] : [];
}

/** A field may format a value, complete it, or put a prefix before it. */
export function hasAny(held: string[], { values }: Step): boolean {
  return values.some((wanted) => {
    const part = bare(wanted);
    const isPartOf = (text: string) => part.length >= MIN_PART && bare(text).includes(part);
    return held.some((text) => holds(text, wanted) || isPartOf(text) || text.split(", ").includes(wanted));
  });
}
