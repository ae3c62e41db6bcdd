// One reading of the page: every element that can be reached, each with its description.

import type { Root } from "../dom/tree";
import { shorten } from "../dom/words";
import { MAX_LABEL, MAX_PARAGRAPH, MAX_VALUE } from "../limits";
import type { Counts, ManifestElement, Option } from "../wire";
import { describe } from "./describe";
import { narrowToDialog } from "./dialogs";
import type { Entry } from "./found";
import { isControl } from "./kinds";
import { addLists, type List } from "./lists";
import { Names } from "./names";
import { groupRadios } from "./radios";
import { Echoes } from "./secrets";
import { withoutRepeats, withSections } from "./tidying";
import { walk } from "./walk";

export interface Scan {
  entries: Entry[];
  lists: Map<string, List>;
  /** The modal dialog that covers the rest of the page. */
  dialog?: Element;
  roots: Root[];
  names: Names;
  echoes: Echoes;
  isCut: boolean;
}

export function scan(): Scan {
  const survey = walk();
  const dialog = narrowToDialog(survey)?.element;
  const names = new Names(survey.found);
  const described = groupRadios(survey.found).map((found) => ({ found, listed: describe(found, names) }));

  const sensitiveFields = described.filter(({ listed }) => listed.sensitive).map(({ found }) => found.element);
  const echoes = new Echoes(survey.roots, sensitiveFields);
  const kept = withSections(withoutRepeats(described));
  for (const { listed } of kept) makeFitToSend(listed, echoes);

  return { ...addLists(kept), dialog, roots: survey.roots, names, echoes, isCut: survey.isCut };
}

/** Describes an entry as it is now, without reading the rest of the page. */
export function redescribe({ found }: Entry, { names, echoes }: Scan): ManifestElement {
  const listed = describe(found, names);
  makeFitToSend(listed, echoes);
  return listed;
}

/** Counts the controls, without the work of naming them. */
export function countControls(): Counts {
  const survey = walk();
  narrowToDialog(survey);
  const counts: Counts = {};
  for (const { kind } of groupRadios(survey.found)) {
    if (isControl(kind)) counts[kind] = (counts[kind] ?? 0) + 1;
  }
  return counts;
}

/** Finds an entry by its id, or by its address in a list. */
export function findEntry({ entries }: Scan, target: string): Entry | undefined {
  const byId = entries.find(({ listed }) => listed.id === target);
  if (byId || !target.includes("].")) return byId;
  return entries.find(({ listed }) => listed.list && `${listed.list}[${listed.row}].${listed.field}` === target);
}

function makeFitToSend(listed: ManifestElement, echoes: Echoes): void {
  const labelLength = listed.kind === "text" ? MAX_PARAGRAPH : MAX_LABEL;
  listed.label = shorten(echoes.blank(listed.label), labelLength);
  listed.value &&= shorten(echoes.blank(listed.value), MAX_VALUE);
  listed.error &&= shorten(echoes.blank(listed.error), MAX_LABEL);
  listed.options &&= optionsFitToSend(listed.options, echoes);
}

export function optionsFitToSend(options: Option[], echoes: Echoes): Option[] {
  const fit = (text: string) => shorten(echoes.blank(text), MAX_PARAGRAPH);
  return options.map((option) =>
    typeof option === "string" ? fit(option) : { value: fit(option.value), label: fit(option.label) },
  );
}
