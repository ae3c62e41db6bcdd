// The words that a person takes for a field's label when the page has not tied any to it.

import { isRendered, isShown } from "../dom/geometry";
import { isPrivate } from "../dom/privacy";
import { ancestry, findAll, isElement, isTag, isText, parentOf } from "../dom/tree";
import { tidy, wordsIn } from "../dom/words";
import { CONTROLS, FIELDS } from "./kinds";

const MAX_CAPTION = 120;
const MAX_SIBLINGS = 6;

/** What a neighbour is: a caption's words, nothing of note (""), or another control's ground (null). */
type Neighbour = string | null;

export function captionOf(face: Element, side: "before" | "after"): string {
  const isWrapper = !face.matches(CONTROLS) && side === "after" && !isPrivate(face);
  let caption: Neighbour = isWrapper ? wordsIn(face) : "";
  for (const element of ancestry(face, side === "after" ? 1 : 6)) {
    if (caption !== "" || element.matches("body,form,tr,li,dialog")) break;
    if (side === "after" && element.matches("td")) break;
    caption = nearest(element, side);
    // A floating label comes after its field.
    const next = element.nextElementSibling;
    if (!caption && next && isTag(next, "label") && !next.control && isOver(next, element)) caption = captionIn(next);
  }
  return (caption ?? "").replace(/[\s:*]+$/, "");
}

function nearest(element: Element, side: "before" | "after"): Neighbour {
  const step = (node: Node) => (side === "before" ? node.previousSibling : node.nextSibling);
  let passed = 0;
  for (let node = step(element); node && passed++ < MAX_SIBLINGS; node = step(node)) {
    const neighbour = captionIn(node);
    if (neighbour !== "") return neighbour;
  }
  return "";
}

function captionIn(node: Node): Neighbour {
  const holder = isElement(node) ? node : parentOf(node);
  if (!holder || isPrivate(holder)) return "";
  let words = isText(node) ? tidy(node.data) : "";
  if (isElement(node) && isRendered(node)) {
    if ([node, ...findAll(node, FIELDS)].some((element) => element.matches(FIELDS) && isShown(element))) return null;
    if (isTag(node, "label") && node.control && isShown(node.control)) return null;
    words = node.matches(CONTROLS) ? "" : wordsIn(node, { skip: (inner) => inner.matches(CONTROLS) });
  }
  if (words.length > MAX_CAPTION) return null;
  return /[\p{L}\p{N}]/u.test(words) ? words : "";
}

function isOver(label: Element, field: Element): boolean {
  return label.getBoundingClientRect().top < field.getBoundingClientRect().bottom;
}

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
