// Turns what the walk found into an element of the manifest.

import { MAX_OPTIONS } from "../limits";
import type { ManifestElement } from "../wire";
import { asOptions, choicesOf, chosenLabelOf } from "./choices";
import { titleOf } from "./containers";
import type { Found } from "./found";
import { idOf, idOfText } from "./ids";
import { isControl, takesPress } from "./kinds";
import type { Names } from "./names";
import { isSensitive } from "./secrets";
import { isSubmit } from "./submits";
import { errorOf, inputTypeOf, isChecked, isDisabled, isReadOnly, isRequired, pressedStateOf, textOf } from "./values";

export function describe(found: Found, names: Names): ManifestElement {
  const { kind, element, text } = found;
  const id = text ? idOfText(text.firstNode, text.words) : idOf(element);
  const label = text?.words ?? (isControl(kind) ? names.labelOf(found) : titleOf(element, kind));
  const listed: ManifestElement = { id, kind, label, section: "", in_view: found.inView };
  if (!isControl(kind)) return listed;

  const sensitive = isSensitive(found, label);
  if (kind === "input") listed.type = inputTypeOf(element);
  if (sensitive) listed.sensitive = true;
  else addContent(listed, found, names);
  if (isUnusable(found)) listed.disabled = true;
  if (isSubmit(found)) listed.submit = true;
  if (takesPress(kind)) return listed;

  if (isRequired(element)) listed.required = true;
  if (isReadOnly(element, kind === "select")) listed.readonly = true;
  listed.error = errorOf(element, sensitive);
  return listed;
}

export function isUnusable({ element, radios }: Found): boolean {
  return radios ? radios.every((radio) => isDisabled(radio.element)) : isDisabled(element);
}

function addContent(listed: ManifestElement, found: Found, names: Names): void {
  const { kind, element } = found;
  if (takesPress(kind)) {
    listed.checked = pressedStateOf(element);
  } else if (kind === "checkbox") {
    listed.checked = isChecked(element);
  } else {
    const choices = choicesOf(found, names);
    listed.value = kind === "select" || kind === "radio" ? chosenLabelOf(found, choices) : textOf(element);
    if (choices.length > 0) listed.options = asOptions(choices, MAX_OPTIONS);
  }
}
