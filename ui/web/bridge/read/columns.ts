// The headings of a table's columns.

import { builtIn } from "../dom/builtin";
import { isPrivate } from "../dom/privacy";
import { wordsIn } from "../dom/words";

/** The heading of the table column that an element is in. */
export function columnHeaderOf(element: Element): string {
  const cell = builtIn(element).closest("td,[role=cell],[role=gridcell]");
  const row = builtIn(cell)?.parentElement;
  const firstRow = builtIn(builtIn(row)?.closest("table,[role=table],[role=grid],[role=treegrid]"))?.querySelector(
    "tr,[role=row]",
  );
  if (!cell || !row || !firstRow || firstRow === row || !isHeaderRow(firstRow)) return "";
  const header = builtIn(firstRow).children[[...builtIn(row).children].indexOf(cell)];
  return header && !isPrivate(header) ? wordsIn(header) : "";
}

export function isHeaderRow(row: Element): boolean {
  return (
    builtIn(builtIn(row).parentElement)?.localName === "thead" ||
    !!builtIn(builtIn(row).lastElementChild)?.matches("th,[role=columnheader]")
  );
}
