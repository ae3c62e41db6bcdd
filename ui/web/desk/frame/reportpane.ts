import type { Connection } from "../api/connection";
import type { ReportView } from "../api/views";
import {
  button,
  type Child,
  div,
  element,
  fill,
  labelled,
  paragraph,
  redraw,
  scroller,
  select,
  status,
} from "../kit/dom";
import { oneAtATime } from "../kit/pacing";
import { table } from "../kit/table";
import { dayInWords } from "../kit/time";
import { tr } from "../kit/words";
import { periodNames } from "../list/historypage";
import type { Search } from "../state/search";

/** Counts, waiting times and sums, for the records that History lists. */
export class ReportPane {
  readonly root: HTMLElement;
  readonly reload = oneAtATime(() => this.#read());

  readonly #connection: Connection;
  readonly #search: Search;
  readonly #scope = paragraph("asking");
  readonly #sumChoice = div("");
  readonly #tables = div("report-tables");
  /** The argument to add up. Until the reader chooses, it is the one that the server suggests. */
  #sum?: string;

  constructor(connection: Connection, search: Search) {
    this.#connection = connection;
    this.#search = search;
    const head = element("header", { class: "request-head" }, [
      div("titles", [this.#scope, element("h1", {}, [tr("Report")])]),
      div("report-tools", [this.#sumChoice, button("small", [tr("Refresh")], this.reload)]),
    ]);
    const body = scroller("request-body", tr("Report"), [div("column", [head, this.#tables])]);
    this.root = element("section", { class: "report", "aria-label": tr("Report") }, [body]);
  }

  async #read(): Promise<void> {
    const filter = this.#search.filter();
    const scope = this.#scopeInWords();
    this.root.classList.add("loading");
    const { value: report, refusal } = await this.#connection.ask("read_report", { filter, sum: this.#sum ?? "" });
    if (report?.usual_sum && this.#sum === undefined) {
      this.#sum = report.usual_sum;
      return this.#read();
    }
    this.root.classList.remove("loading");
    this.#scope.textContent = scope;
    if (!report) return fill(this.#tables, [status({ icon: "error", tone: "error", words: refusal.message }, "note")]);
    redraw(this.#sumChoice, report.summable, () => this.#sumField(report));
    fill(this.#tables, [
      ...report.tables.map((each) =>
        element("section", {}, [element("h2", {}, [each.heading]), div("card", [table(each, each.heading)])]),
      ),
      div(
        "",
        report.notes.map((note) => paragraph("quiet", [note])),
      ),
    ]);
  }

  #sumField({ summable }: ReportView): Child[] {
    if (summable.length === 0) return [];
    const choices = summable.map(({ argument, label }): [string, string] => [argument, label]);
    const choice = select([["", tr("Nothing")], ...choices], this.#sum ?? "", (argument) => {
      this.#sum = argument;
      this.reload();
    });
    return [labelled(tr("Add up"), choice)];
  }

  #scopeInWords(): string {
    const { period, words } = this.#search;
    const { since, until } = this.#search.filter();
    const day = (time: number | undefined) => (time === undefined ? "…" : dayInWords(new Date(time)));
    const dates = `${day(since)} – ${day(until && until - 1)}`;
    const when = period === "dates" ? dates : periodNames()[period];
    return words ? tr("%1, only what matches “%2”", when, words) : when;
  }
}
