import type { Bridge } from "../../bridge";
import { pageLanguage, type Settings } from "../settings";
import { canSpeak, fallSilent } from "../voice/reading";
import type { Words } from "../words";
import { type AwayListener, AwayTurns } from "./awayturns";
import { Connection, type ConnectionListener } from "./connection";
import { Conversation, type Outgoing } from "./conversation";
import type { MessageFrame, ServerFrame, Whereabouts } from "./frames";
import { HeldActions } from "./heldactions";
import { type TokenSource, tokenFrom } from "./identity";
import { Memory } from "./memory";
import { PageWork, type PageWorkListener } from "./pagework";
import { Teasers } from "./teasers";
import { type ItemId, type Notice, Transcript } from "./transcript";

/** Closing the socket with this reason also ends a turn that would keep waiting for a person. */
const STOP_REASON = "stop";

export interface ChatListener extends PageWorkListener {
  /** Something that the view shows is different. This may come thousands of times a second. */
  onChanged(): void;
}

/** The whole client of the protocol, with no DOM of its own: the view shows its state and calls its methods. */
export class Chat implements ConnectionListener, AwayListener {
  readonly memory: Memory;
  readonly transcript = new Transcript(() => this.onTranscriptChanged());
  readonly held: HeldActions;
  readonly teasers: Teasers;
  readonly connection: Connection;
  private readonly conversation: Conversation;
  private readonly awayTurns: AwayTurns;
  private readonly pageWork: PageWork;
  private tokenSource: TokenSource;
  private isAskingForToken = false;
  private isTickDue = false;
  private hasSentMessage = false;

  constructor(
    private readonly settings: Settings,
    words: Words,
    private readonly bridge: Bridge,
    private readonly listener: ChatListener,
  ) {
    const { socketUrl, key, widgetCode, agentCode } = settings;
    this.memory = new Memory(`drawbridge ${socketUrl} ${key} ${widgetCode} ${agentCode}`);
    this.connection = new Connection(socketUrl, this);
    this.held = new HeldActions(this.transcript, bridge, settings.actionable);
    this.pageWork = new PageWork(bridge, words, listener);
    this.conversation = new Conversation(this.transcript, this.memory, {
      onDone: (done, turn) => {
        this.memory.keep({ unread: !this.isOpen });
        this.held.offer(done, turn);
      },
      onHeard: (timing) => this.connection.send({ type: "voice_timing", widget_key: key, ...timing }),
    });
    const routeUrl = new URL("conversation", socketUrl.replace("ws", "http")).href;
    this.awayTurns = new AwayTurns(routeUrl, this.transcript, this.memory, this);
    this.teasers = new Teasers(this.memory, {
      wantsTeaser: () => !this.isOpen && !this.isBusy,
      onTickDue: () => {
        this.isTickDue = true;
        this.connection.open();
        void this.tick();
      },
      onTeaserChanged: () => listener.onChanged(),
    });
  }

  get isOpen(): boolean {
    return this.memory.kept.isOpen;
  }

  get isBusy(): boolean {
    return this.awaited !== undefined;
  }

  get isConnected(): boolean {
    return this.connection.isOpen;
  }

  /** The message whose answer the visitor is waiting for. */
  get awaited(): ItemId | undefined {
    return this.awayTurns.open[0] ?? this.conversation.unanswered[0];
  }

  get isSpoken(): boolean {
    return canSpeak() && (this.memory.kept.spoken ?? this.settings.spoken);
  }

  start(): void {
    if (this.memory.kept.items.length > 0) this.conversation.restore();
    void this.awayTurns.catchUp();
    if (this.settings.teasers) this.teasers.start();
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.resume();
    });
    addEventListener("pagehide", () => {
      fallSilent();
      this.keepTranscript();
      this.memory.flush();
    });
  }

  setOpen(isOpen: boolean): void {
    this.memory.keep({ isOpen, unread: false });
    if (isOpen) this.connection.open();
    else fallSilent();
    this.listener.onChanged();
  }

  setSpoken(spoken: boolean): void {
    this.memory.keep({ spoken });
    if (!spoken) fallSilent();
    this.listener.onChanged();
  }

  send(text: string, wasDictated = false): void {
    if (!text.trim()) return;
    if (this.isSpoken || wasDictated) fallSilent();
    this.teasers.dismiss();
    this.conversation.add(text.trim(), this.isSpoken || (wasDictated && canSpeak()));
    this.connection.openNow();
    void this.sendWaiting();
  }

  /** Sends a notice's message again. */
  retry(noticeId: ItemId): void {
    const message = this.transcript.get(this.transcript.get(noticeId, "notice")?.retry, "message");
    if (!message) return;
    if (message.state === "failed") {
      this.transcript.remove(message.id);
      this.transcript.remove(noticeId);
    } else {
      this.transcript.change<Notice>(noticeId, { retry: undefined });
    }
    this.send(message.text);
  }

  /** The protocol has no frame for this: closing the socket is what cancels a turn. */
  stop(): void {
    this.connection.close(STOP_REASON);
    this.conversation.stop();
    this.awayTurns.stop();
  }

  startOver(): void {
    if (this.isBusy) this.connection.close(STOP_REASON);
    this.awayTurns.stop();
    fallSilent();
    this.conversation.forgetMessages();
    this.memory.keep({ conversationId: undefined, identified: false, unread: false });
    this.transcript.replaceAll([]);
  }

  identify(source: TokenSource): void {
    this.tokenSource = source;
    // Whoever uses the tab after a user has signed out must not read that user's conversation.
    if (!source && this.memory.kept.identified) this.startOver();
    if (source) void this.awayTurns.catchUp();
  }

  needsConnection(): boolean {
    return this.isOpen || this.isBusy;
  }

  onOpened(): void {
    this.hasSentMessage = false;
    void this.sendWaiting();
    void this.tick();
    void this.awayTurns.catchUp();
    this.listener.onChanged();
  }

  onCaughtUp(hasNews: boolean): void {
    if (hasNews) this.memory.keep({ unread: !this.isOpen });
    this.conversation.isConfirmed = true;
    void this.sendWaiting();
    this.listener.onChanged();
  }

  onFrame(frame: ServerFrame): void {
    if (frame.type === "teaser") {
      this.teasers.offer(frame);
    } else if (frame.type === "bridge") {
      // A socket that was opened only to ask for teasers gives the server no access to the page.
      const isInvited = this.hasSentMessage || this.isOpen;
      const allowed = isInvited ? this.settings : { readable: false, actionable: false };
      void this.pageWork.answer(frame.request, allowed, this.conversation.turn, this.connection.replier());
    } else {
      this.conversation.onFrame(frame);
      void this.sendWaiting();
    }
  }

  onEnded(willRetry: boolean): void {
    this.conversation.onSocketEnded();
    if (!willRetry) this.conversation.failAll("unsent");
    this.listener.onChanged();
  }

  /** The browser has brought this page back from its cache, and other pages may have talked meanwhile. */
  private resume(): void {
    this.connection.close();
    this.memory.reload();
    this.conversation.restore();
    void this.awayTurns.catchUp();
  }

  private onTranscriptChanged(): void {
    this.keepTranscript();
    this.listener.onChanged();
  }

  private keepTranscript(): void {
    const hasNothingToKeep = this.transcript.items.length === 0 && this.memory.kept.items.length === 0;
    if (hasNothingToKeep) return;
    this.memory.keep({ items: this.transcript.items, unanswered: this.conversation.unanswered });
  }

  private async sendWaiting(): Promise<void> {
    const message = this.conversation.nextToSend;
    if (!message || !this.connection.isOpen || this.isAskingForToken) return;
    this.isAskingForToken = true;
    const whereabouts = await this.whereabouts();
    this.isAskingForToken = false;

    // The visitor may have stopped, or the socket ended, while the site fetched its token.
    const isStillDue = this.conversation.nextToSend === message && this.connection.isOpen;
    if (isStillDue && whereabouts) this.transmit(message, whereabouts);
    else if (isStillDue) this.conversation.failUnsent(message, "identity");
    await this.sendWaiting();
  }

  private transmit(message: Outgoing, whereabouts: Whereabouts): void {
    const { sessionId, referrer, utmSource } = this.memory.kept;
    if (whereabouts.user_token) this.memory.keep({ identified: true });
    this.hasSentMessage = true;
    this.connection.send({
      ...whereabouts,
      message: message.text,
      conversation_id: this.conversation.markSent(message, whereabouts.page_lang),
      session_id: sessionId,
      spoken: message.spoken,
      visitor: {
        referrer,
        utm_source: utmSource,
        browser_language: navigator.language,
        timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      },
      page: this.pageOffer(),
    });
  }

  private pageOffer(): MessageFrame["page"] {
    const { readable, actionable, submitPolicy } = this.settings;
    if (!readable && !actionable) return undefined;
    return { readable, actionable, counts: readable ? this.bridge.counts() : {}, submit_policy: submitPolicy };
  }

  private async tick(): Promise<void> {
    if (!this.isTickDue || !this.connection.isOpen) return;
    this.isTickDue = false;
    const whereabouts = await this.whereabouts();
    if (!whereabouts) return;
    this.connection.send({ type: "proactive_tick", ...whereabouts, shown_ago_ms: this.teasers.shownAgoMs });
  }

  /** Gives nothing when the site cannot say who its user is, since going on as a stranger could mislead the agent. */
  async whereabouts(): Promise<Whereabouts | undefined> {
    try {
      return {
        user_token: await tokenFrom(this.tokenSource),
        widget_key: this.settings.key,
        widget_code: this.settings.widgetCode,
        agent_code: this.settings.agentCode,
        page_url: location.href,
        page_lang: pageLanguage(this.settings),
      };
    } catch (error) {
      console.error("Drawbridge: the function given to identify() failed.", error);
      return undefined;
    }
  }
}
