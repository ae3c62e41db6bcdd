// What a person needs in order to use the page, and a picture of it lacks: the cursor, the clipboard, the place of the
// caret, and the list that a native <select> drops down.

import type { Box } from "../bridge";
import { builtIn } from "../bridge/dom/builtin";
import { post } from "./channel";

const TEXT_FIELDS =
  "textarea, input:not([type=button], [type=submit], [type=reset], [type=checkbox], [type=radio], [type=range], [type=color], [type=file])";

let openSelect: HTMLSelectElement | undefined;
let lastCursor = "";

export function assistHand(): void {
  onRealEvent("pointermove", tellCursor);
  onRealEvent("pointerover", () => {
    // The pointer may come from another frame, which has told a cursor of its own.
    lastCursor = "";
  });
  onRealEvent("focusin", (_, target) => post("focus", { box: boxInTab(target) }));
  onRealEvent("copy", tellCopied);
  onRealEvent("cut", tellCopied);
  onRealEvent("mousedown", (event, target) => {
    if (event.button === 0) dropDown(event, target);
  });
  onRealEvent("keydown", (event, target) => {
    const opensList = [" ", "Enter", "F4"].includes(event.key) || (event.altKey && event.key.startsWith("Arrow"));
    if (opensList) dropDown(event, target);
  });
}

/** Takes what the person chose from the list that was last dropped down. */
export function choose({ index }: { index: number }): void {
  const select = openSelect;
  openSelect = undefined;
  if (!select || select.selectedIndex === index) return;
  select.selectedIndex = index;
  select.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  select.dispatchEvent(new Event("change", { bubbles: true }));
}

function onRealEvent<Type extends keyof WindowEventMap | "copy" | "cut">(
  type: Type,
  listener: (event: (WindowEventMap & DocumentEventMap)[Type], target: Element) => void,
): void {
  const filter = (event: Event) => {
    const [target] = event.composedPath();
    if (event.isTrusted && target instanceof Element) listener(event as Parameters<typeof listener>[0], target);
  };
  addEventListener(type, filter, true);
}

function tellCursor(_: Event, target: Element): void {
  let { cursor } = getComputedStyle(target);
  const takesText =
    builtIn(target).matches(TEXT_FIELDS) || (target instanceof HTMLElement && builtIn(target).isContentEditable);
  if (cursor === "auto" && takesText) cursor = "text";
  if (cursor !== lastCursor) post("cursor", { cursor });
  lastCursor = cursor;
}

function tellCopied(_: Event, target: Element): void {
  if (!builtIn(target).matches("[type=password]")) post("copied", { text: String(getSelection()) });
}

function dropDown(event: Event, select: Element): void {
  if (!(select instanceof HTMLSelectElement) || select.multiple || select.size > 1) return;
  // A select that is styled this way draws its list in the page.
  if (select.matches(":disabled") || getComputedStyle(select).appearance === "base-select") return;
  event.preventDefault();
  select.focus();
  openSelect = select;
  const options = [...select.options].map((option) => ({
    label: option.label,
    group: option.closest("optgroup")?.label ?? "",
    disabled: option.matches(":disabled"),
    hidden: getComputedStyle(option).display === "none",
  }));
  post("dropdown", { box: boxInTab(select), options, selected: select.selectedIndex });
}

function boxInTab(element: Element): Box {
  let { x, y, width, height } = builtIn(element).getBoundingClientRect();
  for (let frame = frameElement; frame; frame = frame.ownerDocument.defaultView?.frameElement ?? null) {
    const around = frame.getBoundingClientRect();
    x += around.x + frame.clientLeft;
    y += around.y + frame.clientTop;
  }
  return { x, y, width, height };
}
