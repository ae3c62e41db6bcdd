// What a walk over the page finds.

import type { Box } from "../dom/geometry";
import type { Root } from "../dom/tree";
import type { Kind, ManifestElement } from "../wire";

export interface Found {
  kind: Kind;
  /** The control or container. For text, the block that holds it. For a radio group, one of its radios. */
  element: Element;
  /** What the eye takes for the element: its label or its styled wrapper, when it is hidden behind one. */
  face: Element;
  box: Box;
  inView: boolean;
  /** The innermost section, dialog or scroll area around it. */
  container?: Found;
  /** The innermost table row, list item or ARIA row around it. */
  row?: Element;
  /** Whether it is under `data-drawbridge-sensitive`. */
  inSensitivePart: boolean;
  /** Whether it is under `data-drawbridge-submit`. */
  inSubmitPart?: boolean;
  text?: { words: string; firstNode: Text };
  /** A radio group's radios. */
  radios?: Found[];
}

/** An element of the page, with what the manifest says of it. */
export interface Entry {
  found: Found;
  listed: ManifestElement;
}

export interface Survey {
  /** In reading order. */
  found: Found[];
  roots: Root[];
  /** Fixed elements that fill their viewport, as a dialog's backdrop does. */
  covers: Element[];
  sensitiveParts: Element[];
  /** Whether the page has more than the walk's limits allow. */
  isCut: boolean;
}
