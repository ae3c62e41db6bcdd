import { type ClientFrame, readServerFrame, type ServerFrame } from "./frames";

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;
const OPEN_DEADLINE_MS = 10_000;
/** A socket that ends sooner than this counts as a failure, so a server that only accepts and closes is not hammered. */
const STEADY_MS = 5_000;
const POLICY_VIOLATION = 1008;

export interface ConnectionListener {
  /** Whether a lost connection should be made again. */
  needsConnection(): boolean;
  onOpened(): void;
  onFrame(frame: ServerFrame): void;
  /** The socket has ended, or could not be opened. */
  onEnded(willRetry: boolean): void;
}

/** The page's one socket. It opens when it is first asked for, and again after a loss for as long as it is needed. */
export class Connection {
  private socket?: WebSocket;
  private timer?: number;
  private openedAt?: number;
  private failures = 0;

  constructor(
    private readonly url: string,
    private readonly listener: ConnectionListener,
  ) {
    addEventListener("online", () => {
      if (listener.needsConnection()) this.openNow();
    });
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** One loss that the first retry mends is not worth telling the visitor about. */
  get isInTrouble(): boolean {
    return !this.isOpen && this.failures > 1;
  }

  /** Leaves alone a retry that is already planned. */
  open(): void {
    if (this.timer === undefined) this.openNow();
  }

  openNow(): void {
    if (this.socket) return;
    this.clearTimer();
    try {
      this.socket = new WebSocket(this.url);
    } catch (error) {
      // Browsers throw here for a ws:// address on an https page.
      console.error(`Drawbridge: the browser refused to open ${this.url}.`, error);
      this.timer = setTimeout(() => this.onLost());
      return;
    }
    this.timer = setTimeout(() => this.onLost(), OPEN_DEADLINE_MS);
    this.socket.onopen = () => {
      this.clearTimer();
      this.openedAt = performance.now();
      this.listener.onOpened();
    };
    this.socket.onmessage = ({ data }) => {
      const frame = readServerFrame(data);
      if (frame) this.listener.onFrame(frame);
    };
    this.socket.onclose = ({ code }) => this.onLost(code);
  }

  send(frame: ClientFrame): void {
    if (this.isOpen) this.socket?.send(JSON.stringify(frame));
  }

  /** A way to reply that goes dead with this socket, since the next one knows nothing of its requests. */
  replier(): (frame: ClientFrame) => void {
    const asker = this.socket;
    return (frame) => {
      if (this.socket === asker) this.send(frame);
    };
  }

  /** Ends the socket, and with it the server's turn. The listener hears nothing more of it. */
  close(reason?: string): void {
    this.failures = 0;
    this.clearTimer();
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close(1000, reason);
    }
    this.socket = undefined;
    this.openedAt = undefined;
  }

  private onLost(code?: number): void {
    const wasSteady = this.openedAt !== undefined && performance.now() - this.openedAt > STEADY_MS;
    const failures = wasSteady ? 1 : this.failures + 1;
    this.close();
    // A server that refused the key or the origin would refuse them again.
    const willRetry = code !== POLICY_VIOLATION;
    if (willRetry) this.planRetry(failures);
    this.listener.onEnded(willRetry);
  }

  private planRetry(failures: number): void {
    this.failures = failures;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** (failures - 1), LONGEST_RETRY_MS);
    // The random part keeps a restarted server's visitors from all coming back at once.
    const delay = longest * (0.5 + Math.random() / 2);
    this.timer = setTimeout(() => {
      this.clearTimer();
      if (this.listener.needsConnection()) this.openNow();
    }, delay);
  }

  private clearTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
