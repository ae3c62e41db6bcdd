import { Signal } from "../kit/signal";
import { language, tr } from "../kit/words";
import { type Answer, type Push, type Questions, type Refusal, type Welcome, writeFrame } from "./frames";

const LONGEST_SILENCE_MS = 9000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;
const LARGEST_FRAME_MIB = 4;

type Incoming = (Push & { id?: undefined }) | ({ type: "error"; id?: number } & Refusal) | { type: "done"; id: number };

/** A connection to the operator API that mends itself. It never sends a question twice. */
export class Connection {
  /** It is live from when the whole queue has come. */
  state: "connecting" | "live" | "stale" = "connecting";
  welcome?: Welcome;
  readonly pushed = new Signal<Push>();
  readonly stateChanged = new Signal();
  /** The token is no good, and the connection is closed. */
  readonly refused = new Signal();

  readonly #token: string;
  readonly #answers = new Map<number, (answer: Answer<never>) => void>();
  #socket?: WebSocket;
  #lastId = 0;
  // The wall clock is the only one that goes on while a phone sleeps.
  #heardAt = 0;
  #serverAhead = 0;
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;

  /** It closes, and tells nobody, when `lifetime` is aborted. */
  constructor(token: string, lifetime: AbortSignal) {
    this.#token = token;
    const watch = setInterval(() => this.#dropIfSilent(), 1000);
    const wake = () => this.#wake();
    document.addEventListener("visibilitychange", wake, { signal: lifetime });
    addEventListener("online", wake, { signal: lifetime });
    lifetime.addEventListener("abort", () => {
      clearInterval(watch);
      this.#hangUp();
      this.state = "stale";
    });
    this.#dial();
  }

  get isLive(): boolean {
    return this.state === "live";
  }

  serverTime(): number {
    return Date.now() + this.#serverAhead;
  }

  async ask<Type extends keyof Questions>(type: Type, fields: Questions[Type][0]): Promise<Answer<Questions[Type][1]>> {
    if (!this.isLive) return { refusal: { code: "unavailable", message: tr("There is no connection to the server.") } };
    const id = ++this.#lastId;
    const text = writeFrame({ type, id, ...fields });
    if (new TextEncoder().encode(text).length > LARGEST_FRAME_MIB * 2 ** 20) {
      const message = tr("It is larger than the %1 MiB that a server takes.", LARGEST_FRAME_MIB);
      return { refusal: { code: "bad_request", message } };
    }
    this.#socket?.send(text);
    return new Promise((resolve) => this.#answers.set(id, resolve));
  }

  #dial(): void {
    const address = new URL(`operator/ws?views=${language()}`, location.href.replace("http", "ws"));
    const socket = new WebSocket(address);
    socket.onopen = () => socket.send(JSON.stringify({ type: "auth", token: this.#token }));
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#heardAt = Date.now();
  }

  #receive(frame: Incoming): void {
    this.#heardAt = Date.now();
    if (frame.id !== undefined) {
      this.#answers.get(frame.id)?.(frame.type === "error" ? { refusal: frame } : { value: frame as never });
      this.#answers.delete(frame.id);
    } else if (frame.type !== "error") {
      this.#takePush(frame);
    } else if (frame.code === "unauthorized") {
      this.#hangUp();
      this.refused.emit();
    }
  }

  #takePush(frame: Push): void {
    if (frame.type === "welcome") this.welcome = frame;
    if (frame.type === "welcome" || frame.type === "tick") this.#serverAhead = frame.time - Date.now();
    this.pushed.emit(frame);
    if (frame.type !== "ready") return;
    this.#retryMs = FIRST_RETRY_MS;
    this.state = "live";
    this.stateChanged.emit();
  }

  #dropIfSilent(): void {
    if (this.#socket && Date.now() - this.#heardAt > LONGEST_SILENCE_MS) this.#lose();
  }

  #wake(): void {
    this.#dropIfSilent();
    if (this.#socket) return;
    clearTimeout(this.#retry);
    this.#dial();
  }

  #lose(): void {
    this.#hangUp();
    // Desks that lost a server together must not all come back together.
    this.#retry = setTimeout(() => this.#dial(), this.#retryMs * (1 - Math.random() / 4));
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    this.state = "stale";
    const message = tr("The connection was lost before the server answered.");
    for (const answer of this.#answers.values()) answer({ refusal: { code: "unavailable", message } });
    this.#answers.clear();
    this.stateChanged.emit();
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
