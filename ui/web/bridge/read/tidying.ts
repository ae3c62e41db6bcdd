// Takes out of a reading what would only repeat or confuse.

import { builtIn } from "../dom/builtin";
import { ancestry, isTag } from "../dom/tree";
import type { ManifestElement } from "../wire";
import { withoutMarks } from "./captions";
import { HEADINGS } from "./containers";
import { frameAround } from "./faces";
import type { Entry, Found } from "./found";
import { isControl, isField } from "./kinds";

/** Drops the text that a field says too: its caption, its options, and the value drawn in a dropdown's frame. */
export function withoutRepeats(entries: Entry[]): Entry[] {
  const dropdowns = entries.filter(({ found }) => found.kind === "select" && isTag(found.element, "input"));
  const frames = new Set(dropdowns.map(({ found }) => frameAround(found.element)));
  const isInFrame = (element: Element) => frames.size > 0 && [...ancestry(element, 6)].some((at) => frames.has(at));

  return entries.filter(({ found, listed }, index) => {
    const isMerelyClickable = found.kind === "button" && !builtIn(found.element).matches("button,input,summary,[role]");
    if ((found.kind !== "text" && !isMerelyClickable) || builtIn(found.element).matches(HEADINGS)) return true;
    const words = withoutMarks(listed.label);
    const neighbours = entries.slice(Math.max(index - 2, 0), index + 3);
    return !isInFrame(found.element) && !neighbours.some((neighbour) => says(neighbour, words));
  });
}

function says({ listed }: Entry, words: string): boolean {
  if (!isField(listed.kind)) return false;
  const options = listed.kind === "radio" ? (listed.options ?? []) : [];
  return (
    listed.label === words || options.some((option) => (typeof option === "string" ? option : option.label) === words)
  );
}

/** Drops the sections that say nothing, and tells each entry which section it is in. */
export function withSections(entries: Entry[]): Entry[] {
  const sections = new Map<Found, ManifestElement>();
  for (const { found, listed } of entries) {
    if (found.kind === "dialog" || (found.kind === "section" && listed.label)) sections.set(found, listed);
  }
  // A fieldset around one radio group has the group's name, and two elements of one name would confuse.
  for (const { found, listed } of entries) {
    for (let around = found.container; isControl(found.kind) && around; around = around.container) {
      if (around.kind === "section" && sections.get(around)?.label === listed.label) sections.delete(around);
    }
  }
  const kept = entries.filter(({ found }) => found.kind !== "section" || sections.has(found));
  for (const { found, listed } of kept) {
    let around: Found | undefined = found;
    while (around && !sections.has(around)) around = around.container;
    listed.section = (around && sections.get(around)?.id) ?? "";
  }
  return kept;
}
