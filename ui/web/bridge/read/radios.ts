// A group of radios is one element of the manifest.

import { builtIn } from "../dom/builtin";
import { union } from "../dom/geometry";
import { ancestry, closest, findAll, isTag, parentOf, rootOf } from "../dom/tree";
import type { Found } from "./found";
import { hasId } from "./ids";

const RADIOS = "input[type=radio],[role=radio],[role=menuitemradio]";

/** Replaces the radios of each group with one entry, which stands where the first of them stood. */
export function groupRadios(all: Found[]): Found[] {
  const groupsByScope = new Map<Node | null, Map<string, Found>>();
  const grouped: Found[] = [];
  for (const found of all) {
    if (found.kind !== "radio") {
      grouped.push(found);
      continue;
    }
    const [scope, name] = groupKeyOf(found.element);
    const groups = groupsByScope.get(scope) ?? new Map<string, Found>();
    groupsByScope.set(scope, groups);
    const group = groups.get(name);
    if (group) {
      join(group, found);
    } else {
      const started = { ...found, radios: [found] };
      groups.set(name, started);
      grouped.push(started);
    }
  }
  return grouped;
}

function groupKeyOf(radio: Element): [scope: Node | null, name: string] {
  if (isTag(radio, "input") && radio.name && rootOf(radio).nodeType === Node.DOCUMENT_NODE) {
    return [radio.form ?? rootOf(radio), radio.name];
  }
  const marked = closest(radio, "[role=radiogroup]");
  if (marked) return [marked, ""];
  const name = builtIn(radio).getAttribute("name");
  if (name) return [closest(radio, "form") ?? builtIn(radio).ownerDocument, name];
  const holdsSeveral = (element: Element) => findAll(element, RADIOS).length > 1;
  return [[...ancestry(parentOf(radio), 5)].find(holdsSeveral) ?? radio, ""];
}

function join(group: Found, radio: Found): void {
  group.radios?.push(radio);
  group.box = union(group.box, radio.box);
  group.inView ||= radio.inView;
  group.inSensitivePart ||= radio.inSensitivePart;
  if (group.row !== radio.row) group.row = undefined;
  // The group keeps its id when an option is put before the radio that carries it.
  if (!hasId(group.element) && hasId(radio.element)) group.element = radio.element;
}
