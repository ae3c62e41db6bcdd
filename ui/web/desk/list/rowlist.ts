import type { Row } from "../api/views";
import { type Child, div, element, newId, redraw } from "../kit/dom";
import { GUARD_MS } from "../kit/guardedbutton";
import { Signal } from "../kit/signal";
import { showTimeLeft } from "../kit/time";
import { isSameRequest } from "../state/opened";

/** Drawn beyond each end of what is in sight, for a fast flick to find. */
const SPARE_ROWS = 10;
/** A finger does not hover, so it holds the rows still for this long after it has left them. */
const TOUCH_HOLD_MS = 3000;

export interface RowLook {
  label: string;
  heightRem: number;
  draw: (row: Row) => Child[];
  idOf: (row: Row) => string;
}

interface Drawn {
  node: HTMLElement;
  row?: Row;
  place: number;
}

/** A list of any length, of which only the rows in sight are in the page. */
export class RowList {
  readonly root: HTMLElement;
  readonly chosen = new Signal<Row>();
  /** `isHeld` has become false. */
  readonly released = new Signal();
  readonly nearItsEnd = new Signal();

  readonly #look: RowLook;
  readonly #now: () => number;
  readonly #sheet = div("sheet");
  readonly #drawn = new Map<string, Drawn>();
  #rows: Row[] = [];
  #selected = -1;
  #isHovered = false;
  #touchHold = 0;
  #movedAt = Number.NEGATIVE_INFINITY;
  #isStrayTap = false;

  constructor(look: RowLook, now: () => number) {
    this.#look = look;
    this.#now = now;
    this.root = element("div", { class: "rows", role: "listbox", "aria-label": look.label, tabindex: "0" }, [
      this.#sheet,
    ]);
    this.root.style.setProperty("--row-height", `${look.heightRem}rem`);
    this.root.addEventListener("scroll", () => this.#drawRowsInSight(), { passive: true });
    this.root.addEventListener("keydown", (event) => this.#takeKey(event));
    this.root.addEventListener("click", (event) => this.#takeClick(event));
    this.#followPointer();
    new ResizeObserver(() => this.#drawRowsInSight()).observe(this.root);
  }

  /** While a pointer is on the list, no row may move or leave. */
  get isHeld(): boolean {
    return this.#isHovered || this.#touchHold !== 0;
  }

  show(rows: Row[], selected: Row | undefined): void {
    const before = this.#rowsInSight();
    const selectedBefore = this.#rows[this.#selected];
    const top = this.#rows[this.#firstInSight()];
    const shift = this.root.scrollTop > 0 ? this.#placeOf(top, rows) - this.#firstInSight() : 0;
    const keepsTop = shift !== 0 && this.#placeOf(top, rows) >= 0;
    const scrollTop = this.root.scrollTop + shift * this.#rowHeight();

    this.#rows = rows;
    this.#selected = this.#placeOf(selected, rows);
    this.#sheet.style.height = `${rows.length * this.#look.heightRem}rem`;
    this.root.hidden = rows.length === 0;
    if (keepsTop) this.root.scrollTop = scrollTop;
    if (!isSameRequest(selected, selectedBefore) && !this.isHeld) this.#revealSelected();
    const after = this.#rowsInSight();
    if (before.some((row, index) => after[index] && !isSameRequest(row, after[index])))
      this.#movedAt = performance.now();
    this.#drawRowsInSight();
  }

  scrollToTop(): void {
    this.root.scrollTop = 0;
  }

  showTimeLeft(): void {
    for (const { node, row } of this.#drawn.values()) {
      if (row) showTimeLeft(node, row, this.#now());
    }
  }

  #placeOf(row: Row | undefined, rows: Row[]): number {
    return row ? rows.findIndex((each) => isSameRequest(each, row)) : -1;
  }

  #rowHeight(): number {
    return this.#look.heightRem * Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  }

  #firstInSight(): number {
    return Math.floor(this.root.scrollTop / this.#rowHeight());
  }

  #rowsOnAPage(): number {
    return Math.ceil(this.root.clientHeight / this.#rowHeight());
  }

  #rowsInSight(): Row[] {
    const first = this.#firstInSight();
    return this.#rows.slice(first, first + this.#rowsOnAPage() + 1);
  }

  #revealSelected(): void {
    if (this.#selected < 0) return;
    const top = this.#selected * this.#rowHeight();
    const leastScroll = top + this.#rowHeight() - this.root.clientHeight;
    this.root.scrollTop = Math.min(Math.max(this.root.scrollTop, leastScroll), top);
  }

  #drawRowsInSight(): void {
    const firstInSight = this.#firstInSight();
    const first = Math.max(firstInSight - SPARE_ROWS, 0);
    const end = firstInSight + this.#rowsOnAPage() + SPARE_ROWS;
    const wanted = this.#rows.slice(first, end).map((row, index) => ({ row, place: first + index }));
    // A screen reader follows the selected row, so that one is always there.
    const selected = this.#rows[this.#selected];
    if (selected && this.#selected < first) wanted.unshift({ row: selected, place: this.#selected });
    if (selected && this.#selected >= end) wanted.push({ row: selected, place: this.#selected });

    const ids = new Set(wanted.map(({ row }) => this.#look.idOf(row)));
    for (const [id, { node }] of this.#drawn) {
      if (ids.has(id)) continue;
      node.remove();
      this.#drawn.delete(id);
    }
    this.root.removeAttribute("aria-activedescendant");
    for (const [index, { row, place }] of wanted.entries()) {
      const node = this.#nodeFor(row, place);
      const present = this.#sheet.children[index] ?? null;
      if (node !== present) this.#sheet.insertBefore(node, present);
    }
    if (end >= this.#rows.length) this.nearItsEnd.emit();
  }

  #nodeFor(row: Row, place: number): HTMLElement {
    const id = this.#look.idOf(row);
    const drawn = this.#drawn.get(id) ?? { node: element("div", { role: "option", id: newId() }), place: -1 };
    const { node } = drawn;
    if (drawn.row !== row) {
      node.className = row.ending ? "row ended" : "row";
      redraw(node, row, () => this.#look.draw(row));
      showTimeLeft(node, row, this.#now());
    }
    if (drawn.place !== place) node.style.top = `${place * this.#look.heightRem}rem`;
    node.setAttribute("aria-posinset", String(place + 1));
    node.setAttribute("aria-setsize", String(this.#rows.length));
    node.setAttribute("aria-selected", String(place === this.#selected));
    if (place === this.#selected) this.root.setAttribute("aria-activedescendant", node.id);
    this.#drawn.set(id, { node, row, place });
    return node;
  }

  #followPointer(): void {
    const holdForTouch = () => {
      clearTimeout(this.#touchHold);
      this.#touchHold = setTimeout(() => {
        this.#touchHold = 0;
        this.released.emit();
      }, TOUCH_HOLD_MS);
    };
    for (const type of ["touchstart", "touchmove", "touchend"]) {
      this.root.addEventListener(type, holdForTouch, { passive: true });
    }
    this.root.addEventListener("pointerenter", (event) => {
      this.#isHovered = event.pointerType !== "touch";
    });
    this.root.addEventListener("pointerleave", () => {
      if (!this.#isHovered) return;
      this.#isHovered = false;
      this.released.emit();
    });
    this.root.addEventListener("pointerdown", (event) => {
      // The finger set out for a row that is no longer there.
      this.#isStrayTap = event.pointerType === "touch" && performance.now() - this.#movedAt < GUARD_MS;
    });
  }

  #takeClick(event: MouseEvent): void {
    const hit = [...this.#drawn.values()].find(({ node }) => node.contains(event.target as Node));
    if (hit?.row && !this.#isStrayTap && event.detail <= 1) this.chosen.emit(hit.row);
  }

  #takeKey(event: KeyboardEvent): void {
    const page = Math.max(this.#rowsOnAPage() - 1, 1);
    const all = this.#rows.length;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: all, Home: -all, Enter: 0 }[
      event.key
    ];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const row = this.#rows[Math.min(Math.max(this.#selected + step, 0), all - 1)];
    if (row) this.chosen.emit(row);
    this.#revealSelected();
  }
}
