import { Bridge } from "../../bridge";
import { Chat, type ChatListener } from "../chat/chat";
import type { Teaser } from "../chat/frames";
import { pageLanguage, type Settings } from "../settings";
import { type Words, wordsFor } from "../words";
import { applyBrand } from "./brand";
import { button, element, setLabel } from "./dom";
import { Host } from "./host";
import { icon } from "./icons";
import { isPhone, Panel } from "./panel";
import { Spotlight } from "./spotlight";
import { drawTeaser } from "./teaser";

const FRAME_MS = 16;
/** After a slow drawing, the page gets this many times as long to itself. */
const REST_FACTOR = 8;

/** All that is on screen: the launcher, a teaser, and the panel, which is built when it is first opened. */
export class Widget implements ChatListener {
  readonly chat: Chat;
  private readonly words: Words;
  private readonly host = new Host();
  private readonly spotlight: Spotlight;
  private readonly launcher: HTMLButtonElement;
  private readonly teaserPlace = element("div", { role: "status" });
  private panel?: Panel;
  private teaser?: Teaser;
  private timer?: number;
  private restUntil = 0;
  private borrowedFocus?: HTMLElement;

  constructor(private readonly settings: Settings) {
    const bridge = new Bridge({ submitPolicy: settings.submitPolicy, leaveOut: [this.host.element] });
    this.words = wordsFor(pageLanguage(settings));
    this.chat = new Chat(settings, this.words, bridge, this);
    this.spotlight = new Spotlight(bridge);
    this.launcher = button("launcher", [icon("chat"), icon("down")], () =>
      this.chat.isOpen ? this.close() : this.open(),
    );

    const { root } = this.host;
    root.lang = this.words.language;
    root.classList.add(`theme-${settings.theme}`, `side-${settings.side}`);
    root.setAttribute("aria-label", settings.title ?? this.words.title);

    this.chat.start();
    // On a phone an open chat would hide the page that the visitor has just come to.
    if (this.chat.isOpen) this.chat.setOpen(!isPhone());
    if (document.body) this.mount();
    else document.addEventListener("DOMContentLoaded", () => this.mount());
  }

  open(): void {
    this.chat.setOpen(true);
    this.show();
    this.panel?.setLowered(false);
    this.panel?.focus();
  }

  close(): void {
    const hadFocus = this.host.shadow.activeElement !== null;
    this.chat.setOpen(false);
    this.panel?.composer.stopListening();
    this.show();
    if (hadFocus) this.launcher.focus({ preventScroll: true });
  }

  onChanged(): void {
    this.timer ??= setTimeout(() => this.show(), this.restUntil - performance.now());
  }

  /** The bridge moves the focus as a person would, so the visitor's own typing must be kept out of the page's fields. */
  onActing(): void {
    const focused = this.host.shadow.activeElement;
    if (focused instanceof HTMLElement) this.borrowedFocus = focused;
    addEventListener("keydown", this.onKeyWhileActing, true);
    addEventListener("pointerdown", this.onPointerWhileActing, true);
    this.panel?.setLowered(true);
  }

  onActed(targets: string[]): void {
    removeEventListener("keydown", this.onKeyWhileActing, true);
    removeEventListener("pointerdown", this.onPointerWhileActing, true);
    this.borrowedFocus?.focus({ preventScroll: true });
    this.borrowedFocus = undefined;
    this.spotlight.shineOn(targets);
  }

  private readonly onKeyWhileActing = (event: KeyboardEvent): void => {
    if (!event.isTrusted || !this.borrowedFocus || this.host.shadow.activeElement) return;
    event.stopImmediatePropagation();
    if (event.key === "Enter") event.preventDefault();
    this.borrowedFocus.focus({ preventScroll: true });
  };

  private readonly onPointerWhileActing = (event: PointerEvent): void => {
    if (event.isTrusted) this.borrowedFocus = undefined;
  };

  private mount(): void {
    this.host.place();
    if (this.settings.color) applyBrand(this.host.root, this.settings.color);
    // These come after the colour, or the launcher would be seen to change to it.
    this.host.root.prepend(this.spotlight.node, this.teaserPlace, this.launcher);
    this.show();
  }

  private show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const began = performance.now();
    const { chat, host, words } = this;
    const { isOpen, unread } = chat.memory.kept;
    const hadFocus = host.shadow.activeElement !== null;

    host.setFollowsDialogs(isOpen);
    host.root.classList.toggle("open", isOpen);
    this.launcher.classList.toggle("unread", unread);
    this.launcher.setAttribute("aria-expanded", String(isOpen));
    setLabel(this.launcher, unread ? words.openUnread : words.open);
    this.showTeaser();
    if (isOpen) (this.panel ?? this.buildPanel()).show();

    // A button that has done its job is gone, and the focus must not fall out to the page with it.
    const focused = host.shadow.activeElement;
    if (hadFocus && (!focused || focused.matches("[hidden]"))) this.takeFocus();
    const ended = performance.now();
    this.restUntil = ended + Math.max(FRAME_MS, REST_FACTOR * (ended - began));
  }

  private takeFocus(): void {
    if (this.chat.isOpen) this.panel?.focus();
    else this.launcher.focus({ preventScroll: true });
  }

  private showTeaser(): void {
    const teaser = this.chat.isOpen ? undefined : this.chat.teasers.shown;
    if (teaser === this.teaser) return;
    this.teaser = teaser;
    this.teaserPlace.replaceChildren(...(teaser ? [drawTeaser(teaser, this.chat, this.words, () => this.open())] : []));
  }

  private buildPanel(): Panel {
    this.panel = new Panel(this.chat, this.settings, this.words, () => this.close());
    this.host.root.append(this.panel.node);
    this.panel.composer.fitHeight();
    // A phone's keyboard covers the page without resizing it. Only the visual viewport says what is left.
    const fit = () => {
      if (!visualViewport || visualViewport.scale > 1) return;
      const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
      this.host.root.style.setProperty("--visible-height", `${visualViewport.height}px`);
      this.host.root.style.setProperty("--covered-height", `${Math.max(0, covered)}px`);
    };
    visualViewport?.addEventListener("resize", fit);
    visualViewport?.addEventListener("scroll", fit);
    return this.panel;
  }
}
