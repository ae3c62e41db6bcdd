import type { Connection } from "../api/connection";
import { button, div, emptyState, redraw } from "../kit/dom";
import { icon } from "../kit/icons";
import { Tabs } from "../kit/tabs";
import { tr } from "../kit/words";
import { ConversationPane } from "../request/conversationpane";
import { RequestPane } from "../request/requestpane";
import type { Navigation, Part } from "../state/navigation";
import type { Opened } from "../state/opened";
import type { Queue } from "../state/queue";
import type { Search } from "../state/search";
import { ReportPane } from "./reportpane";

/** What is beside the list: a request with its conversation, or the report. Where it lacks room, tabs choose one. */
export class DetailPane {
  readonly root: HTMLElement;
  readonly request: RequestPane;
  readonly conversation: ConversationPane;
  readonly report: ReportPane;

  readonly #opened: Opened;
  readonly #navigation: Navigation;
  readonly #tabs: Tabs<Part>;
  readonly #nothing = div("nothing");

  constructor(connection: Connection, queue: Queue, opened: Opened, search: Search, navigation: Navigation) {
    this.#opened = opened;
    this.#navigation = navigation;
    this.request = new RequestPane(connection, queue, opened, navigation);
    this.conversation = new ConversationPane(connection, opened);
    this.report = new ReportPane(connection, search);
    this.report.root.hidden = true;
    this.#tabs = new Tabs<Part>(
      tr("The request"),
      [
        ["request", tr("Request"), this.request.root],
        ["conversation", tr("Conversation"), this.conversation.root],
      ],
      (part) => navigation.showPart(part),
    );
    const back = button("back", [icon("arrow-left"), tr("List")], () => navigation.backToList());
    const head = div("pane-head detail-head", [back, this.#tabs.root]);
    this.root = div("detail", [head, this.request.root, this.conversation.root, this.report.root, this.#nothing]);
  }

  /** `wordsForNothing` are the icon, the heading and the text for when no row is open. */
  draw(wordsForNothing: [string, string, string]): void {
    const { part } = this.#navigation;
    const { view, row, problem } = this.#opened;
    const showsReport = part === "report";
    if (showsReport && this.report.root.hidden) this.report.reload();
    this.root.dataset.part = view || showsReport ? part : "nothing";
    this.report.root.hidden = !showsReport;
    this.request.root.hidden = !view;
    this.conversation.root.hidden = !view;
    this.#nothing.hidden = showsReport || view !== undefined;
    this.#tabs.root.hidden = !view;
    this.#tabs.mark(part);
    this.#tabs.showCount("conversation", view?.waiting?.seen || undefined);
    this.request.draw();
    this.conversation.draw();
    const words: [string, string, string] = row ? ["inbox", row.title, problem || tr("Loading…")] : wordsForNothing;
    redraw(this.#nothing, words, () => [emptyState(...words)]);
  }
}
