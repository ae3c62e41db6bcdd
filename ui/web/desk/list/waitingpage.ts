import type { Connection } from "../api/connection";
import type { Row } from "../api/views";
import { button, div, element, emptyState, redraw } from "../kit/dom";
import { startOfDay } from "../kit/time";
import { tr } from "../kit/words";
import { History } from "../state/history";
import type { Navigation } from "../state/navigation";
import type { Queue } from "../state/queue";
import { RowList } from "./rowlist";
import { queueRow, recentRow } from "./rows";

const RECENT_ROWS = 2;

/** The queue, and under it the last requests that ended today. */
export class WaitingPage {
  readonly root: HTMLElement;
  readonly list: RowList;
  readonly endedToday: History;

  readonly #connection: Connection;
  readonly #queue: Queue;
  readonly #navigation: Navigation;
  readonly #nothing = div("nothing");
  readonly #recent = div("recent");

  constructor(connection: Connection, queue: Queue, navigation: Navigation) {
    this.#connection = connection;
    this.#queue = queue;
    this.#navigation = navigation;
    this.list = new RowList(
      { label: tr("Waiting requests"), heightRem: 5.5, draw: queueRow, idOf: (row) => row.key },
      () => connection.serverTime(),
    );
    this.list.chosen.listen((row) => navigation.openWaiting(row.key));
    this.endedToday = new History(connection, RECENT_ROWS);
    this.endedToday.setFilter(() => ({ since: startOfDay(new Date()) }));
    this.endedToday.setWanted(true);
    this.endedToday.changed.listen(() => this.#drawRecent());
    this.root = element("div", { class: "page queue", role: "tabpanel", "aria-label": tr("Waiting") }, [
      this.list.root,
      this.#nothing,
      this.#recent,
    ]);
  }

  draw(): void {
    const rows = this.#queue.listed().map((row) => this.#withViewers(row));
    const { record, key } = this.#navigation;
    this.list.show(rows, record ? undefined : this.#queue.rowOf(key));
    this.#nothing.hidden = rows.length > 0;
    const words = this.wordsForNothing();
    redraw(this.#nothing, words, () => [emptyState(...words)]);
  }

  /** The icon, the heading and the text for when no row is listed. */
  wordsForNothing(): [string, string, string] {
    if (this.#connection.state === "connecting") return ["plug", tr("Connecting…"), ""];
    if (!this.#connection.isLive)
      return ["unplug", tr("Not connected"), tr("Requests appear here once the server can be reached.")];
    if (this.#queue.isSearched)
      return ["search", tr("Nothing found"), tr("No waiting request has these words. History may have some.")];
    return ["inbox", tr("Nothing is waiting"), tr("When an agent asks for permission, its request appears here.")];
  }

  #withViewers(row: Row): Row {
    const mark = this.#queue.viewersOf(row.key)?.mark;
    return mark ? { ...row, marks: [...(row.marks ?? []), mark] } : row;
  }

  #drawRecent(): void {
    const { rows } = this.endedToday;
    redraw(this.#recent, rows, () => {
      if (rows.length === 0) return [];
      const toHistory = button("link", [tr("Open History")], () => this.#navigation.showTab("history"));
      return [
        div("section-head", [element("h2", {}, [tr("Recently ended")]), toHistory]),
        ...rows.map((row) => button("brief", recentRow(row), () => this.#navigation.openRecord(row))),
      ];
    });
  }
}
