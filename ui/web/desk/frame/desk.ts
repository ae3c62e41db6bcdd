import { Connection } from "../api/connection";
import type { Push } from "../api/frames";
import { div, element, hasKeyboard, iconButton, span } from "../kit/dom";
import { icon } from "../kit/icons";
import { tr } from "../kit/words";
import { SidePane } from "../list/sidepane";
import { History } from "../state/history";
import { Navigation } from "../state/navigation";
import { Opened } from "../state/opened";
import { Queue } from "../state/queue";
import { Search } from "../state/search";
import { alertOfNews } from "./alerts";
import { DetailPane } from "./detailpane";
import { type MenuActions, openMenu } from "./menu";
import { firstTimeOffer } from "./offer";
import { bindShortcuts, showShortcuts } from "./shortcuts";
import { StatusBar } from "./statusbar";

const HISTORY_PAGE = 100;
const TICK_MS = 500;
const CONVERSATION_RELOAD_MS = 3000;

export interface DeskOwner extends MenuActions {
  refused(token: string): void;
}

/** The desk of one signed-in operator. It wires the panes to the state, and all that it holds goes when it closes. */
export class Desk {
  readonly root: HTMLElement;

  readonly #lifetime = new AbortController();
  readonly #connection: Connection;
  readonly #queue: Queue;
  readonly #opened: Opened;
  readonly #navigation: Navigation;
  readonly #side: SidePane;
  readonly #detail: DetailPane;
  readonly #statusBar: StatusBar;
  /** What colleagues have been told that this operator is looking at. */
  #viewedKey?: string;
  #wantedKey?: string;

  constructor(token: string, owner: DeskOwner) {
    const lifetime = this.#lifetime.signal;
    const connection = new Connection(token, lifetime);
    const history = new History(connection, HISTORY_PAGE);
    const search = new Search();
    this.#connection = connection;
    this.#queue = new Queue(connection);
    this.#opened = new Opened(connection);
    this.#navigation = new Navigation(this.#queue, history, lifetime);
    this.#side = new SidePane(connection, this.#queue, history, search, this.#navigation);
    this.#detail = new DetailPane(connection, this.#queue, this.#opened, search, this.#navigation);
    this.#statusBar = new StatusBar(connection);
    this.#side.root.append(firstTimeOffer() ?? "");
    this.root = div("desk", [
      this.#toolbar(owner),
      element("main", {}, [this.#side.root, this.#detail.root]),
      this.#statusBar.root,
    ]);

    connection.refused.listen(() => owner.refused(token));
    connection.pushed.listen((frame) => this.#take(frame));
    const { waiting } = this.#side;
    const sources = [this.#queue.changed, history.changed, this.#navigation.changed, connection.stateChanged];
    for (const source of [...sources, waiting.list.released, waiting.endedToday.changed])
      source.listen(() => this.#draw());
    this.#opened.changed.listen(() => this.#drawDetail());
    this.#side.searchChanged.listen(() => this.#navigation.part === "report" && this.#detail.report.reload());
    this.#detail.request.concluded.listen((words) => this.#statusBar.tell(words));
    this.#detail.request.refusedOutOfSight.listen((words) => this.#statusBar.notice.showClosable("error", words));
    this.#detail.request.bar.stepChanged.listen(() => this.#catchLostFocus());
    alertOfNews(this.#queue, this.#side.failures, this.#navigation, lifetime);
    this.#bindKeys();
    this.#followTime();
    this.#draw();
  }

  close(): void {
    this.#lifetime.abort();
  }

  openWhenListed(key: string): void {
    this.#wantedKey = key;
    this.#draw();
  }

  #toolbar(owner: DeskOwner): HTMLElement {
    const words = span("", ["Drawbridge", span("product", [" Desk"])]);
    const name = element("h1", { class: "brand" }, [icon("logo", "accent"), words]);
    const menu = iconButton("menu", tr("Menu"), () => openMenu(this.#connection.welcome, owner));
    return element("header", { class: "toolbar" }, [name, this.#side.failures.alarm, menu]);
  }

  #take(frame: Push): void {
    if (frame.type === "welcome") this.#viewedKey = undefined;
    const isOfOpenRecord =
      frame.type === "row" && frame.row.record && frame.row.record === this.#navigation.record?.record;
    if (!isOfOpenRecord) return;
    this.#navigation.record = frame.row;
    this.#draw();
  }

  #draw(): void {
    if (this.#lifetime.signal.aborted) return;
    const navigation = this.#navigation;
    this.#openWanted();
    if (!this.#side.waiting.list.isHeld) this.#queue.settle(navigation.key);
    navigation.chooseIfNothingIs();
    this.#opened.open(navigation.current());
    this.root.classList.toggle("in-detail", navigation.isInDetail);
    this.#side.draw();
    this.#drawDetail();
    const count = this.#queue.waitingCount();
    this.#statusBar.draw(count, this.#side.waiting.endedToday.total);
    const mark = this.#connection.state === "stale" ? "!" : count;
    document.title = mark ? `(${mark}) Drawbridge Desk` : "Drawbridge Desk";
    this.#tellWhatIsViewed();
    this.#catchLostFocus();
  }

  #drawDetail(): void {
    this.#detail.draw(this.#side.page.wordsForNothing());
  }

  #openWanted(): void {
    const key = this.#wantedKey;
    if (!key || !this.#connection.isLive) return;
    this.#wantedKey = undefined;
    if (this.#queue.rowOf(key)) this.#navigation.openWaiting(key);
    else
      this.#statusBar.notice.showClosable(
        "accent",
        tr("The request in the link no longer waits. History shows how it ended."),
      );
  }

  #tellWhatIsViewed(): void {
    const row = this.#opened.row;
    const key = row && !row.ending && !document.hidden ? row.key : undefined;
    if (key === this.#viewedKey || !this.#connection.isLive) return;
    this.#viewedKey = key;
    this.#connection.ask("view", { approval_key: key });
  }

  /** The focus is never taken from anything, as the operator may be typing there. It is only picked up when dropped. */
  #catchLostFocus(): void {
    if (!hasKeyboard()) return;
    queueMicrotask(() => {
      const isReading = getSelection()?.isCollapsed === false;
      if (document.activeElement === document.body && !isReading)
        this.#side.page.list.root.focus({ preventScroll: true });
    });
  }

  #followTime(): void {
    const { request, conversation } = this.#detail;
    const timers = [
      setInterval(() => {
        this.#side.waiting.list.showTimeLeft();
        request.tick();
      }, TICK_MS),
      setInterval(() => document.hidden || conversation.reload(), CONVERSATION_RELOAD_MS),
    ];
    const signal = this.#lifetime.signal;
    signal.addEventListener("abort", () => {
      for (const timer of timers) clearInterval(timer);
    });
    const comeOrGo = () => {
      // The touch that wakes a phone, or the key that chose this tab, was not meant for a request.
      request.bar.arm();
      this.#draw();
    };
    document.addEventListener("visibilitychange", comeOrGo, { signal });
  }

  #bindKeys(): void {
    const navigation = this.#navigation;
    const { request, conversation } = this.#detail;
    const { composer } = conversation;
    const showList = (tab: Navigation["tab"]) => {
      navigation.showTab(tab);
      this.#side.page.list.root.focus();
    };
    const isTypingElsewhere = () =>
      document.activeElement === composer.box || document.activeElement === this.#side.searchBox;
    bindShortcuts(
      {
        "Alt+A": () => request.bar.press("approve"),
        "Alt+E": () => request.bar.press("edit"),
        "Alt+R": () => request.bar.press("reject"),
        "Alt+Y": () => request.bar.press("respond"),
        "Ctrl+Enter": () => {
          if (!isTypingElsewhere()) request.bar.confirm();
        },
        Esc: () => {
          if (isTypingElsewhere()) this.#side.page.list.root.focus();
          else request.bar.back();
        },
        "Alt+T": () => request.team.press("take", "release"),
        "Alt+O": () => request.team.press("hand_on"),
        "Alt+S": () => request.team.press("escalate"),
        "Alt+F": () => this.#side.failures.openNewest(),
        "Alt+N": () => {
          const first = this.#queue.successorOf(undefined);
          if (first) navigation.openWaiting(first.key);
        },
        "Alt+↓": () => request.body.scrollByPages(1),
        "Alt+↑": () => request.body.scrollByPages(-1),
        "Alt+W": () => showList("waiting"),
        "Alt+H": () => showList("history"),
        "Alt+M": () => {
          if (!composer.box.hidden) navigation.showPart("conversation");
          composer.box.focus();
        },
        "/": () => {
          navigation.backToList();
          this.#side.searchBox.focus();
        },
        "?": showShortcuts,
      },
      this.#lifetime.signal,
    );
  }
}
