import type { Connection } from "../api/connection";
import type { Filter } from "../api/frames";
import type { Row } from "../api/views";
import { gathered, oneAtATime } from "../kit/pacing";
import { Signal } from "../kit/signal";

/** The records that a filter admits, newest first, read a page at a time. It reads only while it is wanted. */
export class History {
  rows: Row[] = [];
  /** Undefined until the first page has come. */
  total?: number;
  /** Why the last reading failed. */
  problem = "";
  readonly changed = new Signal();
  /** The rows are now those of a new filter. It comes before `changed`. */
  readonly refiltered = new Signal();

  readonly #connection: Connection;
  readonly #pageSize: number;
  #filter: () => Filter = () => ({});
  #next?: number;
  #isWanted = false;
  /** "afresh" drops the rows that have been read, and "newest" adds to them. */
  #due?: "afresh" | "newest" = "afresh";
  #wantsMore = false;
  #filterOfRows = this.#filter;
  readonly #read = oneAtATime(() => this.#readWhatIsDue());
  readonly #readSoon = gathered(400, this.#read);

  constructor(connection: Connection, pageSize: number) {
    this.#connection = connection;
    this.#pageSize = pageSize;
    connection.stateChanged.listen(() => connection.isLive && this.#readAfresh());
    connection.pushed.listen((frame) => {
      if (frame.type === "erased") this.#forget();
      if (frame.type === "row" && frame.news === "ended") this.#takeEnded(frame.row);
    });
  }

  /** A function, as "today" moves on. */
  setFilter(filter: () => Filter): void {
    this.#filter = filter;
    this.#readAfresh();
  }

  setWanted(isWanted: boolean): void {
    if (isWanted === this.#isWanted) return;
    this.#isWanted = isWanted;
    this.#read();
  }

  readMore(): void {
    if (!this.#next) return;
    this.#wantsMore = true;
    this.#read();
  }

  #readAfresh(): void {
    this.#due = "afresh";
    this.#read();
  }

  #forget(): void {
    this.rows = [];
    this.total = undefined;
    this.changed.emit();
    this.#readAfresh();
  }

  #takeEnded(ended: Row): void {
    const place = this.rows.findIndex((row) => row.record === ended.record);
    if (place >= 0) {
      this.rows = this.rows.with(place, ended);
      this.changed.emit();
      return;
    }
    // Only the server can tell whether the filter admits it.
    this.#due ??= "newest";
    this.#readSoon();
  }

  async #readWhatIsDue(): Promise<void> {
    const due = this.#due;
    const before = due ? undefined : this.#next;
    if (!this.#isWanted || !this.#connection.isLive || !(due || (this.#wantsMore && before))) return;
    this.#due = undefined;
    const filter = this.#filter;
    const question = { filter: filter(), before, limit: this.#pageSize };
    const { value: page, refusal } = await this.#connection.ask("read_history", question);
    this.#wantsMore = false;
    this.problem = refusal?.message ?? "";
    if (!page) {
      this.#due ??= due;
    } else if (due) {
      this.#takeFirstPage(page.rows, page.next, due === "newest");
      this.total = page.total;
      if (filter !== this.#filterOfRows) this.refiltered.emit();
      this.#filterOfRows = filter;
    } else {
      this.rows = [...this.rows, ...page.rows];
      this.#next = page.next;
    }
    this.changed.emit();
  }

  /** The older rows are kept only if the page reaches them, so that the list has no gap. */
  #takeFirstPage(rows: Row[], next: number | undefined, keepsOlder: boolean): void {
    const joint = this.rows.findIndex((row) => row.record === rows.at(-1)?.record);
    const hasBeenScrolled = this.rows.length > this.#pageSize;
    if (keepsOlder && hasBeenScrolled && joint >= 0) {
      this.rows = [...rows, ...this.rows.slice(joint + 1)];
    } else {
      this.rows = rows;
      this.#next = next;
    }
  }
}
