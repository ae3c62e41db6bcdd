// The words that a person takes for a field's label when the page has not tied any to it.

import { builtIn } from "../dom/builtin";
import { type Box, overlaps } from "../dom/geometry";
import type { Found } from "./found";
import { isField } from "./kinds";

export type Side = "left" | "above" | "right" | "over";

const MAX_CAPTION = 120;
/** A caption is at most this far from its field: in places of the reading order, and in pixels above it. */
const MAX_PLACES = 10;
const MAX_GAP_ABOVE = 60;

export class Captions {
  private places?: Map<Element, number>;

  constructor(private readonly all: Found[]) {}

  /** The text nearest in reading order that lies on one of `sides` of the field's box, with no field in between. */
  near(field: Found, box: Box, sides: Side[]): string {
    this.places ??= new Map(this.all.flatMap(({ element, text }, place) => (text ? [] : [[element, place]])));
    const place = this.places.get(field.element) ?? 0;
    const neighbours: Found[] = [];
    for (let distance = 1; distance <= MAX_PLACES; distance++) {
      for (const neighbour of [this.all[place - distance], this.all[place + distance]]) {
        if (neighbour && neighbour.row === field.row) neighbours.push(neighbour);
      }
    }

    const otherFields = neighbours.filter(({ kind }) => isField(kind));
    const captions = neighbours.filter((neighbour) => {
      const side = isShortText(neighbour) ? sideOf(neighbour.box, box) : undefined;
      const isBetween = (other: Found) =>
        sideOf(other.box, box) === side && gap(other.box, box) < gap(neighbour.box, box);
      return side && sides.includes(side) && (side === "over" || !otherFields.some(isBetween));
    });
    const [nearest, next] = captions;
    const caption = nearest && next && isTitleOf(next, nearest) ? next : nearest;
    return withoutMarks(caption?.text?.words ?? "");
  }
}

/** Takes off the colon or the star that follows a caption. */
export function withoutMarks(caption: string): string {
  return caption.replace(/[ :*]{1,4}$/, "");
}

function isShortText({ text }: Found): boolean {
  return text !== undefined && text.words.length <= MAX_CAPTION && /[\p{L}\p{N}]/u.test(text.words);
}

function sideOf(box: Box, field: Box): Side | undefined {
  if (overlaps(box, { ...field, x: field.x + 4, y: field.y + 4, width: field.width - 8, height: field.height - 8 }))
    return "over";
  const sharesLine = box.y < field.y + field.height - 4 && field.y + 4 < box.y + box.height;
  if (sharesLine) return box.x < field.x ? "left" : "right";
  const sharesColumn = box.x < field.x + field.width && field.x - 24 < box.x + box.width;
  return sharesColumn && box.y < field.y && gap(box, field) <= MAX_GAP_ABOVE ? "above" : undefined;
}

function gap(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** A caption often has a hint under it, in smaller letters, and the hint is then nearer to the field. */
function isTitleOf(title: Found, hint: Found): boolean {
  const isStacked = title.box.y < hint.box.y && gap(title.box, hint.box) < 10;
  return isStacked && fontSizeOf(title) > fontSizeOf(hint) && !builtIn(title.element).matches("h1,h2,legend");
}

function fontSizeOf({ text, element }: Found): number {
  return Number.parseFloat(getComputedStyle(text?.firstNode.parentElement ?? element).fontSize);
}
