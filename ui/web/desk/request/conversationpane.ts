import type { Connection } from "../api/connection";
import type { ConversationView, Customer, Line, RequestView } from "../api/views";
import { type Child, div, element, paragraph, redraw, revealed, scroller, span, status } from "../kit/dom";
import { icon } from "../kit/icons";
import { oneAtATime } from "../kit/pacing";
import { moment } from "../kit/time";
import { tr } from "../kit/words";
import { isSameRequest, type Opened } from "../state/opened";
import { Composer } from "./composer";

/** Who the customer is, and what has been said so far. */
export class ConversationPane {
  readonly root: HTMLElement;
  readonly composer: Composer;
  /** The server does not push a conversation, so it is read again now and then. */
  readonly reload = oneAtATime(() => this.#read());

  readonly #connection: Connection;
  readonly #opened: Opened;
  readonly #presence = span("presence");
  readonly #customer = scroller("customer-card", tr("Customer"));
  readonly #log = scroller("log", tr("Messages"));
  #shown?: RequestView;
  #conversation?: ConversationView;
  #problem = "";
  #followsTheEnd = true;

  constructor(connection: Connection, opened: Opened) {
    this.#connection = connection;
    this.#opened = opened;
    this.composer = new Composer(connection, opened);
    this.root = element("section", { class: "conversation", "aria-label": tr("Conversation") }, [
      div("pane-head", [element("h2", {}, [tr("Conversation so far")]), this.#presence]),
      this.#customer,
      this.#log,
      this.composer.root,
    ]);
    this.#log.addEventListener("scroll", () => {
      this.#followsTheEnd = this.#log.scrollHeight - this.#log.scrollTop - this.#log.clientHeight < 24;
    });
    new ResizeObserver(() => this.#followTheEnd()).observe(this.#log);
  }

  draw(): void {
    const view = this.#opened.view;
    const before = this.#shown;
    this.#shown = view;
    if (!isSameRequest(before?.row, view?.row)) {
      this.#conversation = undefined;
      this.#problem = "";
      this.#followsTheEnd = true;
    }
    if (view !== before) this.reload();
    this.root.classList.toggle("loading", this.#opened.isLoading);
    this.composer.draw();
    this.#drawConversation();
  }

  async #read(): Promise<void> {
    const conversation = this.#shown?.conversation;
    if (conversation === undefined || !this.#connection.isLive) return;
    const { value, refusal } = await this.#connection.ask("read_conversation", { conversation });
    if (conversation !== this.#shown?.conversation) return;
    const isGone = refusal?.code === "not_found";
    // Lines that are on show outlast a failure, unless their conversation is gone.
    if (value || isGone) this.#conversation = value;
    this.#problem = isGone
      ? tr("This conversation was erased, or is kept on another server.")
      : (refusal?.message ?? "");
    this.#drawConversation();
  }

  #drawConversation(): void {
    const view = this.#shown;
    const conversation = this.#conversation;
    const isConnected = conversation?.visitor_connected;
    redraw(this.#presence, isConnected, () => [isConnected !== undefined && presence(isConnected)]);
    redraw(this.#customer, view?.customer, () => (view ? customerCard(view.customer) : []));
    const stamp = [
      view?.row.key,
      !view?.waiting,
      view?.customer.name,
      conversation?.lines,
      !conversation && this.#problem,
    ];
    const drawLog = () => {
      if (view && conversation) return logOf(conversation, view);
      return [this.#problem && status({ icon: "info", tone: "quiet", words: this.#problem }, "note")];
    };
    if (redraw(this.#log, stamp, drawLog)) this.#followTheEnd();
  }

  #followTheEnd(): void {
    if (this.#followsTheEnd) this.#log.scrollTop = this.#log.scrollHeight;
  }
}

function presence(isConnected: boolean): HTMLElement {
  if (isConnected) return status({ icon: "dot", tone: "success", words: tr("Visitor connected") });
  return status({ icon: "circle", tone: "quiet", words: tr("Visitor away") });
}

function customerCard({ name, trust, facts }: Customer): Child[] {
  const factOf = ({ label, value }: Customer["facts"][number]) => [
    element("dt", {}, [label]),
    element("dd", {}, [revealed(value)]),
  ];
  return [
    paragraph("name", [revealed([name])]),
    status(trust, "note"),
    facts.length > 0 && element("dl", {}, facts.flatMap(factOf)),
  ];
}

function logOf({ lines, has_earlier: hasEarlier }: ConversationView, view: RequestView): Child[] {
  const waitingCard = div("waiting-card", [
    icon("pause"),
    div("", [
      paragraph("name", [revealed([view.row.title])]),
      paragraph("hint", [tr("The agent is waiting for this decision")]),
    ]),
  ]);
  return [
    hasEarlier && status({ icon: "more", tone: "quiet", words: tr("Earlier messages are not shown.") }, "note"),
    ...lines.map((line) => lineOf(line, view)),
    view.waiting && waitingCard,
  ];
}

function lineOf(line: Line, view: RequestView): HTMLElement {
  if (line.tool) return status(line.tool, "note");
  const speaker = line.speaker ?? (line.kind === "visitor" ? view.customer.name : view.agent);
  return div(`message from-${line.kind}`, [
    paragraph("speaker", [element("bdi", {}, [speaker]), span("", [` · ${moment(line.time)}`])]),
    paragraph("bubble", [revealed(line.text)]),
  ]);
}
