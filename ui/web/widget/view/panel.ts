import type { Chat } from "../chat/chat";
import type { Settings } from "../settings";
import { canSpeak } from "../voice/reading";
import type { Words } from "../words";
import { Composer } from "./composer";
import { button, element, iconButton } from "./dom";
import { icon } from "./icons";
import { Log } from "./log";

/** Whether the panel fills the screen. The query is the one in frame.css. */
export function isPhone(): boolean {
  return matchMedia("(max-width: 520px), (max-height: 480px)").matches;
}

/** The open chat: a header, the transcript and the composer. */
export class Panel {
  readonly node: HTMLElement;
  readonly composer: Composer;
  private readonly log: Log;
  private readonly voice: HTMLButtonElement;
  private readonly startOver: HTMLButtonElement;
  private readonly status = element("div", { role: "status" });
  private readonly offline: HTMLElement;

  constructor(
    private readonly chat: Chat,
    settings: Settings,
    words: Words,
    close: () => void,
  ) {
    this.log = new Log(chat, settings, words);
    this.composer = new Composer(chat, settings, words);
    this.voice = iconButton("silent", words.readAloud, () => chat.setSpoken(!chat.isSpoken));
    this.voice.append(icon("sound"));
    this.voice.hidden = !canSpeak();
    this.startOver = iconButton("fresh", words.startOver, () => chat.startOver());
    const enlarge = iconButton("up", words.enlarge, () => this.setLowered(false));
    enlarge.classList.add("enlarge");
    this.offline = element("p", { class: "offline" }, [
      element("span", {}, [words.reconnecting]),
      button("textual", [words.reconnectNow], () => chat.connection.openNow()),
    ]);

    const header = element("div", { class: "header" }, [
      element("span", { class: "avatar" }, [icon("chat")]),
      element("div", { class: "titles" }, [
        element("h2", { id: "title" }, [settings.title ?? words.title]),
        element("p", {}, [words.subtitle]),
      ]),
      this.startOver,
      this.voice,
      enlarge,
      iconButton("close", words.close, close),
    ]);
    const attributes = { class: "panel", role: "dialog", "aria-labelledby": "title", tabindex: "-1" };
    this.node = element("div", attributes, [header, this.status, this.log.node, this.composer.node]);
    this.node.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || event.isComposing) return;
      // A dialog of the page's that holds the widget would close too.
      event.preventDefault();
      close();
    });
  }

  show(): void {
    this.log.show();
    this.composer.show();
    this.voice.setAttribute("aria-pressed", String(this.chat.isSpoken));
    this.startOver.hidden = this.chat.transcript.items.length === 0;
    if (!this.chat.connection.isInTrouble) this.offline.remove();
    else if (!this.offline.parentNode) this.status.append(this.offline);
  }

  /** On a touch screen the input would raise the keyboard over what the visitor came to read. */
  focus(): void {
    const target = matchMedia("(pointer: coarse)").matches ? this.node : this.composer.input;
    target.focus({ preventScroll: true });
  }

  /** On a phone the panel covers the page, so it makes way while the agent works there. */
  setLowered(isLowered: boolean): void {
    this.node.classList.toggle("lowered", isLowered);
    this.node.setAttribute("aria-modal", String(isPhone() && !isLowered));
  }
}
