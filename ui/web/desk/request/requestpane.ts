import type { Connection } from "../api/connection";
import type { Decision, Refusal } from "../api/frames";
import type { RequestView } from "../api/views";
import { Banner } from "../kit/banner";
import { div, element, redraw, status } from "../kit/dom";
import { GuardedButton } from "../kit/guardedbutton";
import { Signal } from "../kit/signal";
import { moment } from "../kit/time";
import { tr } from "../kit/words";
import type { Navigation } from "../state/navigation";
import { isSameRequest, type Opened } from "../state/opened";
import type { Queue } from "../state/queue";
import { DecisionBar } from "./decisionbar";
import { unreadNotice } from "./details";
import { Editor } from "./editor";
import { RequestBody } from "./requestbody";
import { TeamStrip } from "./teamstrip";

/** The opened request, and the deciding of it. */
export class RequestPane {
  readonly root: HTMLElement;
  readonly bar = new DecisionBar(() => this.#makeEditor());
  readonly body: RequestBody;
  /** A sentence on a decision of this operator's that has ended a request. */
  readonly concluded = new Signal<string>();
  /** Why a decision did not count, when its request is no longer on the screen. */
  readonly refusedOutOfSight = new Signal<string>();

  readonly #connection: Connection;
  readonly #queue: Queue;
  readonly #opened: Opened;
  readonly #navigation: Navigation;
  readonly team: TeamStrip;
  readonly #unread = element("div", { role: "alert" });
  readonly #notice = new Banner();
  readonly #ending = element("div", { class: "ending", role: "status" });
  readonly #markSeen = new GuardedButton([tr("Mark as seen")], () => this.#markAsSeen());
  readonly #continue = new GuardedButton([tr("Continue")], () => this.#navigation.moveOn());
  readonly #ended = div("ended-bar", [this.#ending, this.#markSeen.root, this.#continue.root]);
  /** The keys of the requests whose decision is on its way. */
  readonly #beingDecided = new Set<string>();
  #shown?: RequestView;

  constructor(connection: Connection, queue: Queue, opened: Opened, navigation: Navigation) {
    this.#connection = connection;
    this.#queue = queue;
    this.#opened = opened;
    this.#navigation = navigation;
    this.team = new TeamStrip(connection);
    this.body = new RequestBody(opened, this.team.root);
    // The notices take their room from the request above them, so the buttons stay where they are.
    const footer = div("request-foot", [div("column", [this.bar.root, this.#ended])]);
    const parts = [this.body.root, this.body.scrollHint, this.#unread, this.#notice.root, footer];
    this.root = element("section", { class: "request", "aria-label": tr("Request") }, parts);

    this.bar.decided.listen((decision) => this.#decide(decision));
    this.bar.stepChanged.listen(() => this.draw());
    this.team.failed.listen((reason) => this.#notice.showClosable("error", reason));
    this.team.dialogClosed.listen(() => this.bar.arm());
    connection.stateChanged.listen(() => connection.isLive && this.bar.editor?.resume());
    // It has come into sight, or its buttons have moved.
    new ResizeObserver(() => this.bar.arm()).observe(this.root);
  }

  draw(): void {
    const view = this.#opened.view;
    const before = this.#shown;
    this.#shown = view;
    if (view !== before) this.#noteChange(before, view);
    this.root.classList.toggle("loading", this.#opened.isLoading);
    this.tick();
    if (!view) return;
    this.body.show(view, this.bar.editor?.root);
    this.body.showTimeLeft(this.#connection.serverTime());
    redraw(this.#unread, [view.row.key, view.unread_heading, view.unread], () => unreadNotice(view));
    this.#drawEnding(view);
    const isNew = !isSameRequest(before?.row, view.row);
    if (isNew) this.body.root.scrollTop = 0;
    if (isNew && this.#navigation.isNarrow) this.body.focusTitle();
  }

  /** Shows what the passing of time changes. */
  tick(): void {
    const view = this.#shown;
    const isOpen = this.#opened.canBeActedOn && !this.#beingDecided.has(view?.row.key ?? "");
    this.bar.show(view, isOpen, this.#connection.welcome?.saved_reasons ?? []);
    this.team.show(view, this.#queue.viewersOf(view?.row.key ?? "")?.words ?? "", isOpen);
    this.body.showTimeLeft(this.#connection.serverTime());
  }

  #noteChange(before: RequestView | undefined, view: RequestView | undefined): void {
    const isAnother = !isSameRequest(before?.row, view?.row);
    const isRevised =
      !isAnother && before?.waiting && view?.waiting && before.waiting.revision !== view.waiting.revision;
    if (isAnother) this.#notice.hide();
    if (isAnother || isRevised) this.bar.back();
    if (isRevised && view.waiting?.may.approve)
      this.#notice.showClosable("warning", tr("A colleague has changed the values. Read them again."));

    const stakes = (each?: RequestView) =>
      JSON.stringify([each?.waiting?.seen, each?.waiting?.may, each?.approve_caption]);
    if (isAnother || isRevised || stakes(before) !== stakes(view)) this.bar.arm();
    // These two come up where the decisions were.
    if (isAnother || before?.waiting) {
      this.#continue.arm();
      this.#markSeen.arm();
    }
  }

  #drawEnding({ row, unseen_failure: isUnseen }: RequestView): void {
    const { ending } = row;
    this.#ended.hidden = !ending;
    this.#markSeen.root.hidden = !isUnseen;
    this.#markSeen.allow(this.#connection.isLive);
    this.#continue.root.hidden = this.#navigation.tab !== "waiting" || isUnseen === true;
    const time = row.ended_at ? ` · ${moment(row.ended_at, "seconds")}` : "";
    redraw(this.#ending, [ending, time], () => [ending && status({ ...ending, words: ending.words + time })]);
  }

  #makeEditor(): Editor | undefined {
    const view = this.#shown;
    return view?.waiting && new Editor(this.#connection, view.row.key, view.waiting.revision);
  }

  /** It is the view on the screen that is decided. The server refuses if the request has changed since. */
  async #decide(decision: Decision): Promise<void> {
    const view = this.#shown;
    if (!view?.waiting || !this.#opened.canBeActedOn) return;
    const { key } = view.row;
    const { seen, revision } = view.waiting;
    this.#notice.hide();
    this.#beingDecided.add(key);
    this.tick();
    const { refusal } = await this.#connection.ask("decide", { approval_key: key, decision, seen, revision });
    this.#beingDecided.delete(key);

    const isStillShown = this.#opened.row?.key === key;
    const ending = this.#queue.rowOf(key)?.ending;
    if (refusal && isStillShown) this.#notice.showClosable("error", refusalInWords(view, refusal));
    else if (refusal) this.refusedOutOfSight.emit(refusalInWords(view, refusal));
    else if (ending) this.concluded.emit(`${view.row.title}: ${ending.words}`);
    // One that waits for a second approval stays open, and says so.
    if (!refusal && isStillShown) this.bar.back();
    if (!refusal && isStillShown && ending) this.#navigation.moveOn();
    this.tick();
  }

  async #markAsSeen(): Promise<void> {
    const row = this.#shown?.row;
    if (!row?.record) return;
    const { refusal } = await this.#connection.ask("mark_seen", { record: row.record });
    if (refusal) this.#notice.showClosable("error", refusal.message);
    else if (this.#navigation.tab === "waiting" && isSameRequest(row, this.#opened.row)) this.#navigation.moveOn();
  }
}

function refusalInWords({ row }: RequestView, { code, message }: Refusal): string {
  if (code === "already_decided") return tr("Your decision did not count: “%1” had already ended.", row.title);
  return tr("Your decision on “%1” was not confirmed. %2", row.title, message);
}
