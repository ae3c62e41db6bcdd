import type { Connection } from "../api/connection";
import { Banner } from "../kit/banner";
import { button, div, element, emptyState, labelled, redraw, select } from "../kit/dom";
import { Signal } from "../kit/signal";
import { dayOf } from "../kit/time";
import { tr } from "../kit/words";
import { downloadCsv } from "../state/csv";
import type { History } from "../state/history";
import type { Navigation } from "../state/navigation";
import type { Period, Search } from "../state/search";
import { RowList } from "./rowlist";
import { historyRow } from "./rows";

export function periodNames(): Record<Period, string> {
  return {
    any: tr("Any time"),
    today: tr("Today"),
    week: tr("Last 7 days"),
    month: tr("This month"),
    lastMonth: tr("Last month"),
    dates: tr("Between two dates"),
  };
}

/** The requests that have ended, with the period that they are from, its report and its export. */
export class HistoryPage {
  readonly root: HTMLElement;
  readonly list: RowList;
  readonly periodChanged = new Signal();

  readonly #connection: Connection;
  readonly #history: History;
  readonly #search: Search;
  readonly #navigation: Navigation;
  readonly #notice = new Banner();
  readonly #nothing = div("nothing");
  readonly #export = button("link", [tr("Export CSV")], () => this.#exportCsv());

  constructor(connection: Connection, history: History, search: Search, navigation: Navigation) {
    this.#connection = connection;
    this.#history = history;
    this.#search = search;
    this.#navigation = navigation;
    this.list = new RowList(
      { label: tr("History"), heightRem: 6.25, draw: historyRow, idOf: (row) => `${row.record}` },
      () => connection.serverTime(),
    );
    this.list.chosen.listen((row) => navigation.openRecord(row));
    this.list.nearItsEnd.listen(() => navigation.tab === "history" && history.readMore());
    this.root = element("div", { class: "page", role: "tabpanel", "aria-label": tr("History") }, [
      this.#filters(),
      this.#notice.root,
      this.list.root,
      this.#nothing,
    ]);
  }

  draw(): void {
    const { rows } = this.#history;
    this.list.show(rows, this.#navigation.current());
    this.#nothing.hidden = rows.length > 0;
    const words = this.wordsForNothing();
    redraw(this.#nothing, words, () => [emptyState(...words)]);
  }

  /** The icon, the heading and the text for when no row is listed. */
  wordsForNothing(): [string, string, string] {
    if (this.#history.problem) return ["warning", tr("History could not be read"), this.#history.problem];
    if (!this.#connection.isLive)
      return ["unplug", tr("Not connected"), tr("Requests appear here once the server can be reached.")];
    if (this.#history.total === undefined) return ["search", tr("Loading…"), ""];
    return [
      "search",
      tr("Nothing found"),
      tr("Requests that have ended are listed here. If you expected some, widen the period or change the search."),
    ];
  }

  #filters(): HTMLElement {
    const dates = div("dates", [
      this.#dayField(tr("First day"), "firstDay"),
      this.#dayField(tr("Last day"), "lastDay"),
    ]);
    dates.hidden = true;
    const period = select(Object.entries(periodNames()), this.#search.period, (value) => {
      this.#search.period = value as Period;
      dates.hidden = value !== "dates";
      this.periodChanged.emit();
    });
    period.setAttribute("aria-label", tr("Period"));
    const report = button("link", [tr("Report")], () => this.#navigation.showPart("report"));
    return div("filters", [div("filter-line", [period, report, this.#export]), dates]);
  }

  #dayField(label: string, end: "firstDay" | "lastDay"): HTMLElement {
    this.#search[end] = dayOf(new Date());
    const input = element("input", { type: "date", value: this.#search[end], max: "9999-12-31" });
    input.addEventListener("change", () => {
      this.#search[end] = input.value;
      this.periodChanged.emit();
    });
    return labelled(label, input);
  }

  async #exportCsv(): Promise<void> {
    this.#export.disabled = true;
    this.#notice.hide();
    const refusal = await downloadCsv(this.#connection, this.#search.filter());
    this.#export.disabled = false;
    if (refusal) this.#notice.showClosable("error", tr("Nothing was saved. %1", refusal.message));
  }
}
