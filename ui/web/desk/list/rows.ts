// How a row is drawn in each of the lists.

import type { Row } from "../api/views";
import { type Child, div, element, span, status } from "../kit/dom";
import { icon } from "../kit/icons";
import { moment } from "../kit/time";

/** Someone else's text cannot turn its neighbours around. */
const foreign = (className: string, text: string) => element("bdi", { class: className, translate: "no" }, [text]);
const marksOf = (row: Row) => (row.marks ?? []).map((mark) => status(mark, "mark"));

function titleLine(row: Row): HTMLElement {
  const time = row.ending
    ? span("when", [row.ended_at ? moment(row.ended_at) : ""])
    : span("left", [icon("clock"), span("countdown")]);
  return div("line", [foreign("title", row.title), time]);
}

export function queueRow(row: Row): Child[] {
  const lastLine = row.ending ? [status(row.ending)] : [foreign("customer", row.customer), span("marks", marksOf(row))];
  return [
    titleLine(row),
    div("line", [foreign("values", row.values), !row.ending && span("time-bar")]),
    div("line", lastLine),
  ];
}

export function historyRow(row: Row): Child[] {
  return [
    titleLine(row),
    div("line", [foreign("values", row.values)]),
    div("line", [foreign("customer", row.customer)]),
    div("line", [row.ending && status(row.ending), ...marksOf(row)]),
  ];
}

export function failureRow(row: Row): Child[] {
  return [
    titleLine(row),
    div("line", [foreign("values", row.values)]),
    ...(row.marks ?? []).map((mark) => status(mark)),
  ];
}

export function recentRow(row: Row): Child[] {
  return [titleLine(row), div("line", [row.ending && status(row.ending)])];
}
