import type { Revealed, ValueRow, Values } from "../api/views";
import { div, element, paragraph, plainText, revealed, scroller, status } from "../kit/dom";
import { cellText, table } from "../kit/table";
import { tr } from "../kit/words";

/** A very long text is laid out in blocks of about this many characters, and only while they are in sight. */
const BLOCK = /.{1,16000}/gsu;
const BLOCK_LENGTH = 16000;

export function valuesCard({ rows, written }: Values): HTMLElement {
  if (rows.length === 0) return paragraph("quiet", [tr("It uses no values.")]);
  return element("dl", { class: written ? "card written" : "card" }, rows.map(valueRow));
}

/** All of a text, in a box with its own scroll bar. */
export function longText(text: Revealed, label: string): HTMLElement {
  const blocks: Revealed[] = [];
  let length = BLOCK_LENGTH;
  for (const piece of text.flatMap<Revealed[number]>((each) =>
    typeof each === "string" ? (each.match(BLOCK) ?? []) : each,
  )) {
    if (length >= BLOCK_LENGTH) {
      blocks.push([]);
      length = 0;
    }
    blocks.at(-1)?.push(piece);
    length += typeof piece === "string" ? piece.length : 1;
  }
  return scroller(
    "long",
    label,
    blocks.map((block) => div("block", [revealed(block)])),
  );
}

function valueRow(row: ValueRow): HTMLElement {
  const hasLabel = row.label.length > 0;
  const label = hasLabel ? plainText(row.label) : tr("Values as written");
  const warnings = [row.warning, row.long && tr("This is very long. Scroll inside the box to read all of it.")];
  const notes = warnings.map((words) => !!words && status({ icon: "warning", tone: "warning", words }, "note"));
  const isWide = row.table || row.long || !hasLabel;
  return div(`value ${notes.some(Boolean) ? "warned" : ""} ${isWide ? "wide" : ""}`, [
    element("dt", { class: hasLabel ? undefined : "unseen" }, [hasLabel ? revealed(row.label) : label]),
    element("dd", {}, [contentOf(row, label), ...notes]),
  ]);
}

function contentOf(row: ValueRow, label: string): HTMLElement {
  if (row.table) return table(row.table, label);
  return row.long ? longText(row.value.text, label) : cellText(row.value);
}
