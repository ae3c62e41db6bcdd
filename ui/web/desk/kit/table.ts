import type { Cell, Table } from "../api/views";
import { element, revealed, span } from "./dom";

/** With more columns than this, a narrow table is drawn as a card for each row, so that no value is out of sight. */
const MOST_COLUMNS_WHEN_NARROW = 3;

export function cellText(cell: Cell): HTMLElement {
  return revealed(cell.text, cell.blank ? "blank" : "");
}

export function table({ columns, rows }: Table, label: string): HTMLElement {
  const alignment = (index: number) => (columns[index]?.numbers ? "numbers" : undefined);
  const headings = columns.map(({ heading }, index) =>
    heading.length > 0 ? element("th", { scope: "col", class: alignment(index) }, [revealed(heading)]) : element("td"),
  );
  const cellOf = (cell: Cell, index: number) =>
    element("td", { class: alignment(index) }, [
      span("card-heading", [revealed(columns[index]?.heading ?? [])]),
      cellText(cell),
    ]);
  const body = rows.map((cells) => element("tr", {}, cells.map(cellOf)));
  const className = columns.length > MOST_COLUMNS_WHEN_NARROW ? "many-columns" : undefined;
  return element("table", { class: className, "aria-label": label }, [
    element("thead", {}, [element("tr", {}, headings)]),
    element("tbody", {}, body),
  ]);
}
