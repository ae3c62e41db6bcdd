// How a row is drawn in each of the lists.

import type { Row } from "../api/views";
import { type Child, div, element, span, status } from "../kit/dom";
import { icon } from "../kit/icons";
import { moment } from "../kit/time";

/** Someone else's text cannot turn its neighbours around. */
const foreign = (className: string, text: string) => element("bdi", { class: className, translate: "no" }, [text]);

/** About as many characters as there is room for beside the customer. */
const ROOM_FOR_MARKS = 18;
const ROOM_FOR_AN_ICON = 3;

/** The weightiest marks have their words, and those past the room for that have only their icons. */
function marksOf({ marks = [] }: Row): HTMLElement[] {
  let room = ROOM_FOR_MARKS - ROOM_FOR_AN_ICON * (marks.length - 1);
  return marks.map((mark, index) => {
    room -= mark.words.length;
    const node = status(mark, "mark");
    node.title = mark.words;
    const alwaysHasWords = index === 0 && marks.length <= 2;
    if (room < 0 && !alwaysHasWords) node.lastElementChild?.classList.add("unseen");
    return node;
  });
}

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
