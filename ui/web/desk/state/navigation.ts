import type { Row } from "../api/views";
import { Signal } from "../kit/signal";
import type { History } from "./history";
import type { Queue } from "./queue";

export type Tab = "waiting" | "history";
export type Part = "request" | "conversation" | "report";

/** The same width as in styles/layout.css. */
const narrowScreen = matchMedia("(max-width: 759px)");
const DETAIL = "detail";

/** What the operator has chosen to look at. A narrow screen shows either the list or the detail, and a wide one both. */
export class Navigation {
  tab: Tab = "waiting";
  part: Part = "request";
  isInDetail = false;
  /** The queue's selection. */
  key?: string;
  /** A record that is open in its place. */
  record?: Row;
  readonly changed = new Signal();

  readonly #queue: Queue;
  readonly #history: History;

  constructor(queue: Queue, history: History, lifetime: AbortSignal) {
    this.#queue = queue;
    this.#history = history;
    history.refiltered.listen(() => {
      const isStillListed = history.rows.some((row) => row.record === this.record?.record);
      if (this.tab === "history" && !this.isNarrow && !isStillListed) this.record = undefined;
    });
    narrowScreen.addEventListener("change", () => this.changed.emit(), { signal: lifetime });
    addEventListener("popstate", () => this.#leaveDetail(), { signal: lifetime });
  }

  get isNarrow(): boolean {
    return narrowScreen.matches;
  }

  /** The row whose request is on the screen. */
  current(): Row | undefined {
    if (this.part === "report" || (this.isNarrow && !this.isInDetail)) return undefined;
    return this.record ?? (this.tab === "waiting" ? this.#queue.rowOf(this.key) : undefined);
  }

  /** Where there is room for the detail, it is not left empty while the list has rows. */
  chooseIfNothingIs(): void {
    if (this.isNarrow) return;
    if (this.tab === "history") this.record ??= this.#history.rows[0];
    else if (!this.#queue.rowOf(this.key)) this.key = this.#queue.successorOf(undefined)?.key;
  }

  showTab(tab: Tab): void {
    if (tab !== this.tab) this.record = undefined;
    this.tab = tab;
    this.part = "request";
    this.backToList();
  }

  showPart(part: Part): void {
    this.part = part;
    this.#enterDetail();
  }

  openWaiting(key: string): void {
    this.tab = "waiting";
    this.key = key;
    this.record = undefined;
    this.showPart("request");
  }

  openRecord(record: Row): void {
    this.record = record;
    this.showPart("request");
  }

  /** Leaves a request that is done with. The row that takes its place is selected, so the list stays where it is. */
  moveOn(): void {
    if (this.record) this.record = undefined;
    else this.key = this.#queue.successorOf(this.key)?.key;
    this.part = "request";
    this.backToList();
  }

  backToList(): void {
    if (this.isInDetail && history.state === DETAIL) history.back();
    this.#leaveDetail();
  }

  #enterDetail(): void {
    // So that a phone's own Back button leads to the list.
    if (this.isNarrow && history.state !== DETAIL) history.pushState(DETAIL, "");
    this.isInDetail = true;
    this.changed.emit();
  }

  #leaveDetail(): void {
    this.isInDetail = false;
    if (this.isNarrow && this.#queue.rowOf(this.key)?.ending) this.key = this.#queue.successorOf(this.key)?.key;
    this.changed.emit();
  }
}
