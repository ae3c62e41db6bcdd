import type { Connection } from "../api/connection";
import type { Row } from "../api/views";
import { button, div, element, fill, span } from "../kit/dom";
import { icon } from "../kit/icons";
import { Signal } from "../kit/signal";
import { tr } from "../kit/words";
import type { Navigation } from "../state/navigation";
import { failureRow } from "./rows";

/** The failed calls that nobody has seen. They are under the list, so that their coming moves no row. */
export class Failures {
  readonly root = element("section", { class: "failures", "aria-label": tr("Failed calls") });
  /** For the toolbar, where it is in sight on every screen. */
  readonly alarm = element("div", { role: "status" });
  readonly arrived = new Signal<Row>();

  readonly #navigation: Navigation;
  /** A slow call may fail after a later one, so the newest record alone does not tell what is new. */
  readonly #known = new Set<Row["record"]>();

  constructor(connection: Connection, navigation: Navigation) {
    this.#navigation = navigation;
    this.#draw([], "");
    connection.pushed.listen((frame) => {
      if (frame.type === "welcome") this.#draw([], "");
      if (frame.type === "failure_rows") this.#draw(frame.rows, frame.heading);
    });
  }

  openNewest(): void {
    this.alarm.querySelector("button")?.click();
  }

  #draw(rows: Row[], words: string): void {
    const [newest] = rows;
    const open = (row: Row) => () => this.#navigation.openRecord(row);
    this.root.hidden = !newest;
    fill(this.root, [
      element("h2", {}, [words]),
      div(
        "failure-rows",
        rows.map((row) => button("brief", failureRow(row), open(row))),
      ),
    ]);
    fill(this.alarm, [newest && button("alarm", [icon("warning"), span("", [words])], open(newest))]);
    const news = rows.find((row) => !this.#known.has(row.record));
    for (const row of rows) this.#known.add(row.record);
    if (news) this.arrived.emit(news);
  }
}
