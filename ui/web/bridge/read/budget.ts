// Keeps a manifest within its limits, giving up first what is farthest from view.

import { closest } from "../dom/tree";
import { MANIFEST_CHARACTERS, TEXT_CHARACTERS } from "../limits";
import type { ManifestElement } from "../wire";
import { HEADINGS } from "./containers";
import type { Entry } from "./found";
import { newId } from "./ids";
import type { Scan } from "./scan";

/** About what an element's keys, id and flags take as JSON. */
const CHARACTERS_OF_KEYS = 150;

export function manifestOf({ entries, isCut }: Scan): ManifestElement[] {
  const texts = entries.filter(({ listed }) => listed.kind === "text");
  const others = entries.filter(({ listed }) => listed.kind !== "text");
  const dropped = new Set([
    ...overBudget(texts, TEXT_CHARACTERS, ({ label }) => label.length + 10),
    ...overBudget(others, MANIFEST_CHARACTERS, sizeOf),
  ]);
  const elements = entries.filter((entry) => !dropped.has(entry)).map(({ listed }) => listed);

  // An agent must not take a part of the page for the whole.
  const note = (label: string) => elements.push({ id: newId(), kind: "text", label, section: "", in_view: false });
  if (dropped.size > 0) note(`[${dropped.size} more elements are not listed. Scroll towards them and read again.]`);
  if (isCut) note("[The page is too large or too deeply nested to be read to its end.]");
  return elements;
}

function sizeOf({ label, value, error, options }: ManifestElement): number {
  const ofOptions = options ? JSON.stringify(options).length : 0;
  return CHARACTERS_OF_KEYS + label.length + (value?.length ?? 0) + (error?.length ?? 0) + ofOptions;
}

function overBudget(entries: Entry[], budget: number, costOf: (listed: ManifestElement) => number): Entry[] {
  const total = entries.reduce((sum, { listed }) => sum + costOf(listed), 0);
  if (total <= budget) return [];

  const ranked = entries.map((entry) => ({ entry, rank: rankOf(entry) })).sort((a, b) => a.rank - b.rank);
  const dropped: Entry[] = [];
  let spent = 0;
  for (const { entry } of ranked) {
    spent += costOf(entry.listed);
    if (spent > budget) dropped.push(entry);
  }
  return dropped;
}

/** Lower ranks are kept first: what is in view, then alerts and headings, then the rest by its distance. */
function rankOf({ found }: Entry): number {
  if (found.inView) return 0;
  const isOutline =
    found.kind === "text" ? closest(found.element, `[role=alert],${HEADINGS}`) : found.kind === "section";
  const distance = Math.abs(found.box.y - innerHeight / 2);
  return isOutline ? 1 + distance / (distance + 1) : 2 + distance;
}
