// Repeated rows with controls, which a step can address as `list[n].field`.

import { builtIn } from "../dom/builtin";
import { boxOf } from "../dom/geometry";
import { contains, parentOf } from "../dom/tree";
import { tidy, wordsIn } from "../dom/words";
import { columnHeaderOf, isHeaderRow } from "./columns";
import { givenTitleOf } from "./containers";
import type { Entry } from "./found";
import { newId } from "./ids";
import { isControl, takesPress } from "./kinds";

export const LIST = "data-drawbridge-list";

/** A list has an id apart from its element's, which may be a scroll area too. */
const listIds = new WeakMap<Element, string>();

export interface List {
  element: Element;
  rows: number;
}

export function isRow(tag: string, role: string, isInNamedList: boolean): boolean {
  if (tag === "tr" || tag === "li" || role === "row" || role === "listitem") return true;
  return isInNamedList && !["thead", "tbody", "tfoot", "table", "ul", "ol", "button"].includes(tag);
}

/** Gives each entry in a list its address, and puts an entry for the list before the first of them. */
export function addLists(entries: Entry[]): { entries: Entry[]; lists: Map<string, List> } {
  const lists = new Map<string, List>();
  const listEntries = new Map<Entry | undefined, Entry>();
  for (const [element, rows] of rowsByList(entries)) {
    if (!isList(element, rows)) continue;
    const id = idOfList(element, lists);
    lists.set(id, { element, rows: rows.length });
    const hasHeaders = builtIn(element).querySelector("thead,th,[role=columnheader]") !== null;
    for (const [index, row] of rows.entries()) address(row, id, index, hasHeaders);
    const first = rows[0]?.[0] as Entry;
    const inView = rows.some((row) => row.some(({ found }) => found.inView));
    listEntries.set(first, {
      found: { ...first.found, kind: "list", element, face: element, box: boxOf(element), inView, radios: undefined },
      listed: { id, kind: "list", label: givenTitleOf(element), section: first.listed.section, in_view: inView },
    });
  }
  const withLists: Entry[] = [];
  for (const entry of entries) {
    const list = listEntries.get(entry);
    if (list) withLists.push(list);
    withLists.push(entry);
  }
  return { entries: withLists, lists };
}

function rowsByList(entries: Entry[]): Map<Element, Entry[][]> {
  const entriesByRow = new Map<Element, Entry[]>();
  for (const entry of entries) {
    const { row, kind } = entry.found;
    if (row && (isControl(kind) || kind === "text")) append(entriesByRow, row, entry);
  }
  const lists = new Map<Element, Entry[][]>();
  for (const [row, cells] of entriesByRow) {
    const hasControl = cells.some(({ found }) => isControl(found.kind));
    const isDataRow = !isHeaderRow(row) && builtIn(builtIn(row).parentElement)?.localName !== "tfoot";
    if (hasControl && isDataRow) append(lists, listAround(row), cells);
  }
  return lists;
}

function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

function listAround(row: Element): Element {
  const list = builtIn(row).closest("table,ul,ol,[role=table],[role=grid],[role=treegrid],[role=list]");
  const named = builtIn(builtIn(row).parentElement)?.closest(`[${LIST}]`);
  const outerRow = builtIn(builtIn(row).parentElement)?.closest("tr,li");
  const isOwnName = named && !(outerRow && contains(named, outerRow));
  return (isOwnName ? named : list) ?? parentOf(row) ?? row;
}

/** A menu or a row of tabs is written as a list too, but each of its items is only one link or button. */
function isList(element: Element, rows: Entry[][]): boolean {
  if (builtIn(element).hasAttribute(LIST) || builtIn(element).localName === "table" || listIds.has(element))
    return true;
  return rows.some((row) => row.length > 1 || row.some(({ found }) => !takesPress(found.kind)));
}

function idOfList(element: Element, taken: Map<string, List>): string {
  const name = tidy(builtIn(element).getAttribute(LIST));
  if (name && !taken.has(name)) return name;
  const id = listIds.get(element) ?? newId();
  listIds.set(element, id);
  return id;
}

function address(row: Entry[], list: string, index: number, hasHeaders: boolean): void {
  const uses = new Map<string, number>();
  // Controls come first, so that a field's name does not depend on the text around it.
  const controls = row.filter(({ found }) => found.kind !== "text");
  const texts = row.filter(({ found }) => found.kind === "text");
  for (const entry of [...controls, ...texts]) {
    const name = fieldNameOf(entry, hasHeaders);
    const use = (uses.get(name) ?? 0) + 1;
    uses.set(name, use);
    entry.listed.list = list;
    entry.listed.row = index;
    entry.listed.field = use === 1 ? name : `${name}_${use}`;
  }
}

/** A name that is the same in each row, so it leaves out the digits by which rows differ. */
function fieldNameOf({ found, listed }: Entry, hasHeaders: boolean): string {
  const { element, kind } = found;
  let words = "";
  if (kind === "button") {
    // "Remove" is the same in each row, where the label "Remove Kettle" is not.
    const shown = wordsIn(element);
    words = listed.label.includes(shown) && asFieldName(shown) ? shown : listed.label;
  } else {
    const lastWordOfName = /([a-z][\w-]*)[^a-z]*$/i.exec(builtIn(element).getAttribute("name") ?? "")?.[1];
    const header = hasHeaders ? columnHeaderOf(element) : "";
    words = header || lastWordOfName || (kind === "text" ? "" : listed.label);
  }
  return asFieldName(words) || kind;
}

function asFieldName(words: string): string {
  return (words.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? []).slice(0, 3).join("_");
}
