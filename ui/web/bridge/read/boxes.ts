// Where a host draws its badges and outlines, and what it blanks in a picture.

import { area, type Box, boxOf, union } from "../dom/geometry";
import { findAll } from "../dom/tree";
import { frameAround } from "./faces";
import type { Found } from "./found";
import { isControl } from "./kinds";
import { Names } from "./names";
import { isSensitive } from "./secrets";
import { walk } from "./walk";

export function presentBoxOf({ kind, element, face, radios }: Found): Box {
  if (radios) return radios.map((radio) => boxOf(radio.face)).reduce(union);
  return boxOf(kind === "select" ? frameAround(element) : face);
}

/** A picture also shows what a manifest leaves out: the page behind a dialog, and ignored parts. */
export function sensitiveBoxes(): Box[] {
  const { found, sensitiveParts } = walk({ withUnreachable: true });
  const names = new Names(found);
  const fields = found.filter((field) => isControl(field.kind) && isSensitive(field, names.labelOf(field)));
  // A wrapper may have no box of its own, or content that overflows it.
  const wholeOf = (part: Element) => [part, ...findAll(part, "*")].map((at) => boxOf(at)).filter(area);
  const parts = sensitiveParts.map(wholeOf).filter((boxes) => boxes.length > 0);
  return [
    ...fields.filter((field) => !field.inSensitivePart).map(presentBoxOf),
    ...parts.map((boxes) => boxes.reduce(union)),
  ];
}
