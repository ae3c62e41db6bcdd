import type { Connection } from "../api/connection";
import { div, element, select } from "../kit/dom";
import { icon } from "../kit/icons";
import { gathered } from "../kit/pacing";
import { Signal } from "../kit/signal";
import { Tabs } from "../kit/tabs";
import { tr } from "../kit/words";
import type { History } from "../state/history";
import type { Navigation, Tab } from "../state/navigation";
import type { Order, Queue } from "../state/queue";
import type { Search } from "../state/search";
import { Failures } from "./failures";
import { HistoryPage } from "./historypage";
import { WaitingPage } from "./waitingpage";

/** Waiting and History, under the one search box that looks through both. */
export class SidePane {
  readonly root: HTMLElement;
  readonly waiting: WaitingPage;
  readonly failures: Failures;
  readonly searchBox: HTMLInputElement;
  /** The words or the period have changed. */
  readonly searchChanged = new Signal();

  readonly #queue: Queue;
  readonly #history: History;
  readonly #search: Search;
  readonly #navigation: Navigation;
  readonly #historyPage: HistoryPage;
  readonly #tabs: Tabs<Tab>;
  readonly #order: HTMLElement;

  constructor(connection: Connection, queue: Queue, history: History, search: Search, navigation: Navigation) {
    this.#queue = queue;
    this.#history = history;
    this.#search = search;
    this.#navigation = navigation;
    this.waiting = new WaitingPage(connection, queue, navigation);
    this.failures = new Failures(connection, navigation);
    this.#historyPage = new HistoryPage(connection, history, search, navigation);
    this.#historyPage.periodChanged.listen(() => this.#applySearch());
    this.#tabs = new Tabs<Tab>(
      tr("Requests"),
      [
        ["waiting", tr("Waiting"), this.waiting.root],
        ["history", tr("History"), this.#historyPage.root],
      ],
      (tab) => navigation.showTab(tab),
    );
    this.#order = this.#orderChoice();
    this.searchBox = this.#makeSearchBox();
    this.root = element("section", { class: "side", "aria-label": tr("List") }, [
      div("pane-head", [this.#tabs.root, this.#order]),
      element("div", { class: "search", role: "search" }, [icon("search"), this.searchBox]),
      this.waiting.root,
      this.#historyPage.root,
      this.failures.root,
    ]);
  }

  /** The page of the chosen tab. */
  get page(): WaitingPage | HistoryPage {
    return this.#navigation.tab === "waiting" ? this.waiting : this.#historyPage;
  }

  draw(): void {
    const { tab } = this.#navigation;
    const isSearched = this.#search.words !== "";
    this.#history.setWanted(tab === "history" || isSearched);
    this.#tabs.mark(tab);
    this.#tabs.showCount("waiting", this.#queue.listed().filter((row) => !row.ending).length);
    this.#tabs.showCount("history", tab === "history" || isSearched ? this.#history.total : undefined);
    this.#order.hidden = tab !== "waiting" || isSearched;
    this.waiting.root.hidden = tab !== "waiting";
    this.#historyPage.root.hidden = tab !== "history";
    this.page.draw();
  }

  #applySearch(): void {
    this.#history.setFilter(() => this.#search.filter());
    this.#historyPage.list.scrollToTop();
    this.searchChanged.emit();
    this.draw();
  }

  #makeSearchBox(): HTMLInputElement {
    const box = element("input", {
      type: "search",
      "aria-label": tr("Search"),
      placeholder: tr("Customer, value, action or colleague"),
      autocomplete: "off",
      spellcheck: "false",
    });
    const searchSoon = gathered(120, () => {
      this.#search.words = box.value.trim();
      this.#queue.setSearch(this.#search.words);
      this.waiting.list.scrollToTop();
      this.#applySearch();
    });
    box.addEventListener("input", searchSoon);
    box.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" || event.isComposing) return;
      event.preventDefault();
      this.page.list.root.focus();
    });
    return box;
  }

  #orderChoice(): HTMLElement {
    const orders: [Order, string][] = [
      ["soonest", tr("Soonest first")],
      ["oldest", tr("Oldest first")],
      ["newest", tr("Newest first")],
    ];
    const choice = select(orders, "soonest", (order) => {
      this.#queue.setOrder(order as Order);
      this.#queue.settle(this.#navigation.key);
      this.waiting.list.scrollToTop();
      this.draw();
    });
    choice.className = "flat";
    choice.setAttribute("aria-label", tr("Order of the queue"));
    return choice;
  }
}
