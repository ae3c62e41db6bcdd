import { Reading } from "../voice/reading";
import type { Done, Refusal, TurnFrame, VoiceTiming } from "./frames";
import type { Memory } from "./memory";
import type { Item, ItemId, Message, Transcript } from "./transcript";
import { Turn } from "./turn";

/** A message that has had no turn yet. */
export interface Outgoing {
  id: ItemId;
  text: string;
  spoken: boolean;
  /** Set once the server has said that it does not know the kept conversation. */
  beginsAnew?: boolean;
}

interface Sent extends Outgoing {
  conversationId?: string;
  language: string;
  sentAt: number;
}

export interface ConversationListener {
  onDone(done: Done, turn: Turn): void;
  onHeard(timing: VoiceTiming): void;
}

const MAX_UNANSWERED = 64;
/** Sending the same message again cannot mend these. */
const FINAL_CODES = ["bad_request", "declined", "limit_reached"];
const AUTHENTICATION_CODES = ["unauthorized", "forbidden"];

/** Pairs the server's frames with the visitor's messages. Frames carry no id, so order is the only link. */
export class Conversation {
  private unsent: Outgoing[] = [];
  private sent: Sent[] = [];
  private running?: { cause: Sent; turn: Turn };
  /** Whether the server has shown, since this socket opened, that it has the conversation. */
  isConfirmed = false;
  private lastMessageId = "";

  constructor(
    private readonly transcript: Transcript,
    private readonly memory: Memory,
    private readonly listener: ConversationListener,
  ) {}

  get turn(): Turn | undefined {
    return this.running?.turn;
  }

  /** The messages that are owed an answer, oldest first. */
  get unanswered(): ItemId[] {
    const begun = this.running ? [this.running.cause] : [];
    return [...begun, ...this.sent, ...this.unsent].map((message) => message.id);
  }

  /** The message that may go on the wire now, if any. */
  get nextToSend(): Outgoing | undefined {
    // A message sent before the conversation has its id would begin a second one.
    const awaitsId = this.sent.length > 0 && !this.isConfirmed;
    return awaitsId ? undefined : this.unsent[0];
  }

  add(text: string, spoken: boolean): void {
    const id = this.transcript.add({ kind: "message", text, state: "unsent" });
    if (this.unanswered.length < MAX_UNANSWERED) this.unsent.push({ id, text, spoken });
    else this.fail(id, "busy");
  }

  /** Takes `nextToSend` as sent, and gives the conversation that its frame must name. */
  markSent(message: Outgoing, language: string): string | undefined {
    const conversationId = message.beginsAnew ? undefined : this.memory.kept.conversationId;
    this.unsent.shift();
    this.sent.push({ ...message, conversationId, language, sentAt: performance.now() });
    this.transcript.change<Message>(message.id, { state: "sent" });
    return conversationId;
  }

  failUnsent(message: Outgoing, code: string): void {
    this.unsent = this.unsent.filter((each) => each !== message);
    this.fail(message.id, code);
  }

  onFrame(frame: TurnFrame): void {
    switch (frame.type) {
      case "start":
        this.onStart(frame.conversationId);
        break;
      case "lang":
        if (this.turn && frame.language) this.turn.language = frame.language;
        break;
      case "token":
        this.beginTurn()?.addToAnswer(frame.text);
        break;
      case "reasoning":
        this.beginTurn()?.addToReasoning(frame.text);
        break;
      case "speakable":
        this.turn?.reading?.allowEarlyStart();
        break;
      case "withdraw":
        this.turn?.withdraw();
        break;
      case "done":
        this.onDone(frame);
        break;
      case "error":
        this.onRefusal(frame);
        break;
    }
  }

  /** The oldest message may have run, so only the visitor may repeat it. Those behind it never began, and go again. */
  onSocketEnded(): void {
    const code = this.running ? "cut" : "unconfirmed";
    const cut = this.takeOldest();
    if (cut) this.cutOff(cut.id, code);
    for (const message of this.sent.splice(0)) this.sendAgain(message);
    this.isConfirmed = false;
  }

  /** Gives up on every message. The caller closes the socket, which is what stops the server. */
  stop(): void {
    const oldest = this.takeOldest() ?? this.unsent.shift();
    if (oldest) this.fail(oldest.id, "stopped");
    this.failAll("unsent");
  }

  failAll(code: string): void {
    const { unanswered } = this;
    this.forgetMessages();
    for (const id of unanswered) this.fail(id, code);
  }

  forgetMessages(): void {
    this.running?.turn.abandon();
    this.running = undefined;
    this.sent = [];
    this.unsent = [];
    this.isConfirmed = false;
  }

  /** Shows what an earlier page kept. Its socket ended with it, and so did all that was under way. */
  restore(): void {
    const { items, unanswered } = this.memory.kept;
    this.forgetMessages();
    this.transcript.replaceAll(items.map(broughtToRest));
    for (const id of unanswered) {
      const state = this.transcript.get(id, "message")?.state;
      if (state === "unsent") this.fail(id, "unsent");
      else if (state) this.cutOff(id, "left");
    }
  }

  /** A server that leaves `start` out still gets its answer shown. */
  private beginTurn(): Turn | undefined {
    const cause = this.running ? undefined : this.sent.shift();
    if (cause) {
      const reading = cause.spoken ? new Reading(cause.sentAt, (timing) => this.listener.onHeard(timing)) : undefined;
      this.running = { cause, turn: new Turn(this.transcript, cause.id, cause.language, reading) };
      this.transcript.change<Message>(cause.id, { state: "taken" });
    }
    return this.turn;
  }

  private takeOldest(): Sent | undefined {
    const oldest = this.running?.cause ?? this.sent.shift();
    this.running?.turn.abandon();
    this.running = undefined;
    return oldest;
  }

  private onStart(conversationId: string): void {
    // Before any text, a second `start` only repeats the first.
    const lastTurnNeverEnded = this.turn?.hasAnswerText && this.sent.length > 0;
    const unfinished = lastTurnNeverEnded ? this.takeOldest() : undefined;
    if (unfinished) this.fail(unfinished.id, "cut");

    const isNewTurn = !this.running;
    const turn = this.beginTurn();
    if (!turn) return;
    if (isNewTurn && this.running?.cause.beginsAnew)
      this.transcript.add({ kind: "notice", code: "anew" }, turn.message);
    if (conversationId) this.memory.keep({ conversationId });
    for (const message of this.unsent) message.beginsAnew = false;
    this.isConfirmed = true;
  }

  private onDone(done: Done): void {
    const isRepeat = !this.running && done.messageId !== "" && done.messageId === this.lastMessageId;
    const turn = isRepeat ? undefined : this.beginTurn();
    if (!turn) return;
    this.lastMessageId = done.messageId;
    this.running = undefined;
    this.memory.noteAnswered(done.messageId, turn.message);
    turn.finish(done);
    this.listener.onDone(done, turn);
  }

  private onRefusal({ code, message: serverMessage }: Refusal): void {
    console.warn(`Drawbridge: the server answered ${code}. ${serverMessage}`);
    if (AUTHENTICATION_CODES.includes(code)) {
      // The server closes the socket now, and would refuse the other messages in the same way.
      this.failAll(code);
      return;
    }
    // Some servers say `busy` at once, in the middle of a turn that it does not end.
    const isAboutNewest = code === "busy" && this.running && this.sent.length > 0;
    const hadBegun = !isAboutNewest && this.running !== undefined;
    const refused = isAboutNewest ? this.sent.pop() : this.takeOldest();
    if (!refused) return;

    const conversationMayBeGone = code === "not_found" && !hadBegun && refused.conversationId !== undefined;
    if (conversationMayBeGone) {
      // The kept id stays until a new one comes, since the same code also means an unknown widget or agent.
      this.isConfirmed = false;
      this.sendAgain({ ...refused, beginsAnew: true });
    } else {
      this.fail(refused.id, code, serverMessage);
    }
  }

  private sendAgain(message: Outgoing): void {
    this.unsent = [...this.unsent, message].sort((a, b) => a.id - b.id);
    this.transcript.change<Message>(message.id, { state: "unsent" });
  }

  /** The server may go on with it, and then its answer takes the notice's place. */
  private cutOff(id: ItemId, code: string): void {
    const { conversationId, cutOff } = this.memory.kept;
    if (conversationId) this.memory.keep({ cutOff: [...cutOff, id] });
    this.fail(id, code);
  }

  private fail(id: ItemId, code: string, serverMessage?: string): void {
    if (this.transcript.get(id, "message")?.state !== "taken") this.transcript.change<Message>(id, { state: "failed" });
    const retry = FINAL_CODES.includes(code) ? undefined : id;
    this.transcript.add({ kind: "notice", code, serverMessage, retry }, id);
  }
}

function broughtToRest(item: Item): Item {
  if (item.kind === "answer" || item.kind === "reasoning") return { ...item, streaming: false };
  if (item.kind === "work") return { ...item, steps: item.steps.filter((step) => step.state !== "running") };
  // An element's id means nothing on another page.
  const isStalePress = item.kind === "held" && item.state === "open" && item.action.kind === "press";
  return isStalePress ? { ...item, state: "lapsed" } : item;
}
