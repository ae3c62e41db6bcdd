import type { Revealed } from "../api/views";
import { div, element, fill, iconButton, revealed, scroller, status } from "../kit/dom";
import { tr } from "../kit/words";

/** More than this takes a browser too long to lay out in one go. */
const PART_LENGTH = 32_000;
/** Whole characters, so that no part ends inside one. */
const SHORT_RUN = /.{1,1000}/gsu;

/** All of a text, in a box with its own scroll bar. A huge one is shown a part at a time. */
export function longText(text: Revealed, label: string): HTMLElement {
  const parts = partsOf(text);
  const box = scroller("long", label);
  const place = element("span", { role: "status" });
  const previous = iconButton("arrow-left", tr("Previous part"), () => show(shown - 1));
  const next = iconButton("arrow-right", tr("Next part"), () => show(shown + 1));
  let shown = 0;
  function show(part: number): void {
    shown = part;
    fill(box, [revealed(parts[part] ?? [])]);
    box.normalize();
    box.scrollTop = 0;
    place.textContent = tr("Part %1 of %2", part + 1, parts.length);
    previous.disabled = part === 0;
    next.disabled = part === parts.length - 1;
  }
  show(0);

  const hasParts = parts.length > 1;
  const words = hasParts
    ? tr("This is very long. The box shows one part at a time: its arrows lead to the others.")
    : tr("This is very long. Scroll inside the box to read all of it.");
  const warning = status({ icon: "warning", tone: "warning", words }, "note");
  return div("long-text", [warning, box, hasParts && div("parts", [previous, place, next])]);
}

function partsOf(text: Revealed): Revealed[] {
  const pieces = text.flatMap<Revealed[number]>((each) =>
    typeof each === "string" ? (each.match(SHORT_RUN) ?? []) : each,
  );
  const parts: Revealed[] = [];
  let length = PART_LENGTH;
  for (const piece of pieces) {
    if (length >= PART_LENGTH) {
      parts.push([]);
      length = 0;
    }
    parts.at(-1)?.push(piece);
    length += typeof piece === "string" ? piece.length : 1;
  }
  return parts;
}
