// The headings of a table's columns.

import { isPrivate } from "../dom/privacy";
import { wordsIn } from "../dom/words";

/** The heading of the table column that an element is in. */
export function columnHeaderOf(element: Element): string {
  const cell = element.closest("td,[role=cell],[role=gridcell]");
  const row = cell?.parentElement;
  const firstRow = row?.closest("table,[role=table],[role=grid],[role=treegrid]")?.querySelector("tr,[role=row]");
  if (!cell || !row || !firstRow || firstRow === row || !isHeaderRow(firstRow)) return "";
  const header = firstRow.children[[...row.children].indexOf(cell)];
  return header && !isPrivate(header) ? wordsIn(header) : "";
}

export function isHeaderRow(row: Element): boolean {
  return row.parentElement?.localName === "thead" || !!row.lastElementChild?.matches("th,[role=columnheader]");
}
