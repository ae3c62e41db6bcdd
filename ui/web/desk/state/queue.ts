import type { Connection } from "../api/connection";
import type { Push, RowNews, Viewers } from "../api/frames";
import type { Row } from "../api/views";
import { gathered, oneAtATime } from "../kit/pacing";
import { Signal } from "../kit/signal";

const RANKS = {
  soonest: (row: Row) => row.expires_at,
  oldest: (row: Row) => row.asked_at,
  newest: (row: Row) => -row.asked_at,
};
export type Order = keyof typeof RANKS;

/** The requests that wait. One that ends keeps its row, and a new one goes last, until `settle()`. */
export class Queue {
  /** Comes once for a burst of news. */
  readonly changed = new Signal();
  /** A request is new, or has been handed to this operator. The queue that waits at sign-in is not news. */
  readonly arrived = new Signal<Row>();

  readonly #connection: Connection;
  /** In the order in which they are listed. */
  #rows = new Map<string, Row>();
  readonly #viewers = new Map<string, Viewers>();
  readonly #mine = new Set<string>();
  /** After a reconnection, those that the server has not named again. */
  #unconfirmed = new Set<string>();
  #hasBeenListed = false;
  #order: Order = "soonest";
  #search = "";
  #found?: Set<string>;
  readonly #tellSoon = gathered(16, () => this.changed.emit());
  readonly #find = oneAtATime(() => this.#askWhatIsFound());
  readonly #findSoon = gathered(300, this.#find);

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.pushed.listen((frame) => this.#take(frame));
  }

  get isSearched(): boolean {
    return this.#found !== undefined;
  }

  /** Those that the search finds. */
  listed(): Row[] {
    return [...this.#rows.values()].filter((row) => this.#found?.has(row.key) ?? true);
  }

  waitingCount(): number {
    return [...this.#rows.values()].filter((row) => !row.ending).length;
  }

  rowOf(key: string | undefined): Row | undefined {
    return key === undefined ? undefined : this.#rows.get(key);
  }

  /** Who else has it open. */
  viewersOf(key: string): Viewers | undefined {
    return this.#viewers.get(key);
  }

  /** The request that takes this one's place in the list: the next that waits, or else the last before it. */
  successorOf(key: string | undefined): Row | undefined {
    const rows = this.listed();
    const place = rows.findIndex((row) => row.key === key);
    const waits = (row: Row) => !row.ending && row.key !== key;
    return rows.slice(place + 1).find(waits) ?? rows.findLast(waits);
  }

  setOrder(order: Order): void {
    this.#order = order;
  }

  setSearch(search: string): void {
    this.#search = search;
    this.#find();
  }

  /** Sorts the rows, and drops those that have ended, except `keptKey`. */
  settle(keptKey: string | undefined): void {
    const rank = RANKS[this.#order];
    const kept = [...this.#rows.values()].filter((row) => !row.ending || row.key === keptKey);
    kept.sort((first, second) => rank(first) - rank(second));
    this.#rows = new Map(kept.map((row) => [row.key, row]));
  }

  #take(frame: Push): void {
    switch (frame.type) {
      case "welcome":
        this.#unconfirmed = new Set(this.#rows.keys());
        this.#viewers.clear();
        return;
      case "rows":
        for (const each of frame.rows) this.#takeRow({ type: "row", news: "waiting", ...each });
        break;
      case "row":
        this.#takeRow(frame);
        break;
      case "ready":
        this.#endUnconfirmed();
        this.#hasBeenListed = true;
        break;
      case "viewers_view":
        this.#viewers.set(frame.approval_key, frame);
        break;
      case "erased":
        this.#emptyEndedRows();
        break;
      default:
        return;
    }
    if (this.#search) this.#findSoon();
    if (this.#hasBeenListed) this.#tellSoon();
  }

  #takeRow({ news, row, mine }: RowNews): void {
    const isKnown = this.#rows.has(row.key);
    if (!isKnown && news !== "waiting") return;
    const isNews = !isKnown || (mine && !this.#mine.has(row.key));
    this.#rows.set(row.key, row);
    this.#unconfirmed.delete(row.key);
    if (mine) this.#mine.add(row.key);
    else this.#mine.delete(row.key);
    if (row.ending) this.#viewers.delete(row.key);
    if (isNews && this.#hasBeenListed) this.arrived.emit(row);
  }

  /** A row does not say whose conversation it is from. */
  #emptyEndedRows(): void {
    for (const [key, row] of this.#rows) {
      if (row.ending) this.#rows.set(key, { ...row, values: "", customer: "", marks: [] });
    }
  }

  #endUnconfirmed(): void {
    const ending = this.#connection.welcome?.missed_ending;
    for (const key of this.#unconfirmed) {
      const row = this.#rows.get(key);
      if (row && !row.ending) this.#rows.set(key, { ...row, marks: [], ending });
      this.#mine.delete(key);
    }
    this.#unconfirmed.clear();
  }

  async #askWhatIsFound(): Promise<void> {
    const search = this.#search;
    if (search) {
      const { value } = await this.#connection.ask("search_waiting", { search });
      if (!value) return;
      // The server finds only what waits, and a row that has just ended must not leave before its time.
      const ended = this.listed().filter((row) => row.ending);
      this.#found = new Set([...value.approval_keys, ...ended.map((row) => row.key)]);
    } else {
      this.#found = undefined;
    }
    this.changed.emit();
  }
}
