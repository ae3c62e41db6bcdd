import type { Connection } from "../api/connection";
import type { RequestView, Row } from "../api/views";
import { oneAtATime } from "../kit/pacing";
import { Signal } from "../kit/signal";

/** A request that has ended keeps its key, but calls that a rule decided are told apart only by their records. */
export function isSameRequest(first: Row | undefined, second: Row | undefined): boolean {
  if (!first || !second) return false;
  return first.record && second.record ? first.record === second.record : first.key === second.key;
}

/** The request that is open, and its view from the server. */
export class Opened {
  row?: Row;
  /** For a moment after another row is opened, this is still the view of the one before. */
  view?: RequestView;
  /** Why the view could not be read. */
  problem = "";
  isWritten = false;
  readonly changed = new Signal();

  readonly #connection: Connection;
  readonly #read = oneAtATime(() => this.#readView());

  constructor(connection: Connection) {
    this.#connection = connection;
    connection.stateChanged.listen(() => {
      if (connection.isLive) this.#read();
      this.changed.emit();
    });
    connection.pushed.listen((frame) => {
      if (frame.type !== "erased") return;
      if (!this.view?.waiting) this.view = undefined;
      this.changed.emit();
      this.#read();
    });
  }

  get isLoading(): boolean {
    return this.row !== undefined && !isSameRequest(this.row, this.view?.row);
  }

  /** Whether what is on the screen is known to be waiting. */
  get canBeActedOn(): boolean {
    const view = this.view;
    if (!view?.waiting || this.isLoading || this.problem) return false;
    return this.#connection.isLive && view.row.expires_at > this.#connection.serverTime();
  }

  /** Give it the row again whenever that has changed. */
  open(row: Row | undefined): void {
    if (row === this.row) return;
    if (!isSameRequest(row, this.row)) this.isWritten = false;
    this.row = row;
    this.problem = "";
    if (!row) this.view = undefined;
    this.#showEndingAtOnce();
    this.changed.emit();
    this.#read();
  }

  showWritten(isWritten: boolean): void {
    this.isWritten = isWritten;
    this.#read();
  }

  /** Its record's view comes later, or never if it ended while the connection was down. */
  #showEndingAtOnce(): void {
    if (!this.row?.ending || !this.view?.waiting || this.isLoading) return;
    const values = this.view.values.map((each) => ({ ...each, heading: "" }));
    this.view = { ...this.view, row: this.row, asking: "", values, explanations: [], obstacle: "", waiting: undefined };
  }

  async #readView(): Promise<void> {
    const row = this.row;
    if (!row) return;
    if (row.ending && !row.record && !this.isLoading) return;
    const subject = row.record ? { record: row.record } : { approval_key: row.key };
    const { value, refusal } = await this.#connection.ask("read_view", { ...subject, written: this.isWritten });
    if (row !== this.row) return;
    // The news of its ending is on its way.
    if (refusal?.code === "already_decided" && !row.ending) return;
    // What is on show outlasts a lost connection.
    if (!this.isLoading && !this.#connection.isLive) return;
    const hasNoRecord = row.ending && !row.record;
    this.view = value;
    this.problem = (hasNoRecord ? row.ending?.words : refusal?.message) ?? "";
    this.changed.emit();
  }
}
