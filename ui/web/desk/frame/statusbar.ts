import type { Connection } from "../api/connection";
import { Banner } from "../kit/banner";
import { div, element, fill, redraw, span, status } from "../kit/dom";
import { moment } from "../kit/time";
import { tr } from "../kit/words";

const EXPIRY_WARNING_MS = 7 * 24 * 3600_000;
const NEWS_MS = 6000;

/** The foot of the page. Its warnings are there too, where their coming and going moves no row of the list. */
export class StatusBar {
  readonly root: HTMLElement;
  /** For what went wrong with something that is no longer on the screen. */
  readonly notice = new Banner();

  readonly #connection: Connection;
  readonly #offline = new Banner();
  readonly #expiry = new Banner();
  readonly #facts = div("facts");
  readonly #news = element("div", { class: "news", role: "status" });
  #newsTimer = 0;
  #hasWarnedOfExpiry = false;
  #isOffline = false;

  constructor(connection: Connection) {
    this.#connection = connection;
    const promise = span("promise", [tr("Every decision is saved to History before anything runs")]);
    const line = div("status-line", [this.#facts, this.#news, promise]);
    this.root = element("footer", {}, [this.notice.root, this.#expiry.root, this.#offline.root, line]);
    connection.pushed.listen((frame) => frame.type === "welcome" && this.#warnOfExpiry(frame.token_left_ms));
    connection.stateChanged.listen(() => this.#showConnection());
  }

  draw(waiting: number, endedToday: number | undefined): void {
    const name = this.#connection.isLive && this.#connection.welcome?.operator;
    redraw(this.#facts, [name, waiting, endedToday], () => [
      status({ icon: "user", tone: "quiet", words: name ? tr("Deciding as %1", name) : tr("Not connected") }),
      span("count", [tr("Waiting: %1", waiting)]),
      span("count", [tr("Ended today: %1", endedToday ?? "–")]),
    ]);
  }

  /** Says for a few seconds that something has been done. */
  tell(words: string): void {
    fill(this.#news, [status({ icon: "check", tone: "success", words })]);
    clearTimeout(this.#newsTimer);
    this.#newsTimer = setTimeout(() => fill(this.#news, []), NEWS_MS);
  }

  #showConnection(): void {
    const isOffline = !this.#connection.isLive;
    if (!isOffline) this.#offline.hide();
    else if (!this.#isOffline)
      this.#offline.show(
        "warning",
        tr("Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself."),
      );
    this.#isOffline = isOffline;
  }

  #warnOfExpiry(leftMs: number): void {
    if (leftMs > EXPIRY_WARNING_MS || this.#hasWarnedOfExpiry) return;
    this.#hasWarnedOfExpiry = true;
    const end = moment(Date.now() + leftMs);
    this.#expiry.showClosable(
      "warning",
      tr("Your access ends at %1. Ask whoever runs the server for a new invitation.", end),
    );
  }
}
