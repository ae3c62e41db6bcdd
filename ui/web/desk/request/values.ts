import type { ValueRow, Values } from "../api/views";
import { div, element, paragraph, plainText, revealed, status } from "../kit/dom";
import { cellText, table } from "../kit/table";
import { tr } from "../kit/words";
import { longText } from "./longtext";

export function valuesCard({ rows, written }: Values): HTMLElement {
  if (rows.length === 0) return paragraph("quiet", [tr("It uses no values.")]);
  return element("dl", { class: written ? "card written" : "card" }, rows.map(valueRow));
}

function valueRow(row: ValueRow): HTMLElement {
  const hasLabel = row.label.length > 0;
  const label = hasLabel ? plainText(row.label) : tr("Values as written");
  const warning = row.warning && status({ icon: "warning", tone: "warning", words: row.warning }, "note");
  const node = div("value", [
    element("dt", { class: hasLabel ? undefined : "unseen" }, [hasLabel ? revealed(row.label) : label]),
    element("dd", {}, [contentOf(row, label), warning]),
  ]);
  node.classList.toggle("warned", Boolean(row.warning || row.long));
  node.classList.toggle("wide", Boolean(row.table || row.long || !hasLabel));
  return node;
}

function contentOf(row: ValueRow, label: string): HTMLElement {
  if (row.table) return table(row.table, label);
  return row.long ? longText(row.value.text, label) : cellText(row.value);
}
