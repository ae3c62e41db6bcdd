// Judging a step on a page that draws its controls anew, and so takes away the very element that the step acted on.

import type { Entry } from "../read/found";
import type { Scan } from "../read/scan";
import { holds } from "./formats";
import type { Outcome } from "./outcome";
import type { Step } from "./request";

/** The control that has taken the place of one that has left. Rows move, so nothing tells which took a cell's. */
export function successorOf({ listed: old }: Entry, before: Scan, after: Scan): Entry | undefined {
  if (old.list) return undefined;
  const alikeIn = ({ entries }: Scan) =>
    entries.filter(({ listed }) => listed.kind === old.kind && listed.label === old.label);
  const isOnlyOne = alikeIn(before).length === 1 && alikeIn(after).length === 1;
  return isOnlyOne ? alikeIn(after)[0] : undefined;
}

/** The element that has left shows nothing of what the page kept, so its successor is asked. */
export function outcomeShownBy({ listed: now }: Entry, { listed: old }: Entry, step: Step, outcome: Outcome): Outcome {
  if (outcome.reason && outcome.reason !== "rejected") return outcome;
  const showsTheValue = now.value !== undefined && step.value !== undefined && holds(now.value, step.value);
  if (showsTheValue) return {};
  const hasChanged = now.value !== old.value || now.checked !== old.checked;
  return hasChanged ? outcome : { reason: "rejected" };
}
