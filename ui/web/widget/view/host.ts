import { element } from "./dom";
import baseStyle from "./styles/base.css";
import conversationStyle from "./styles/conversation.css";
import frameStyle from "./styles/frame.css";
import proseStyle from "./styles/prose.css";

/** A page's shortcuts and "click outside" handlers must not take the chat's events for their own. */
const PRIVATE_EVENTS = [
  ...["keydown", "keyup", "keypress", "beforeinput", "input", "paste"],
  ...["pointerdown", "pointerup", "mousedown", "mouseup", "click", "touchstart", "touchmove", "touchend", "wheel"],
];

/** The widget's place in the site's page: one element, with a shadow root that no style enters or leaves. */
export class Host {
  readonly element = document.createElement("drawbridge-widget");
  readonly shadow = this.element.attachShadow({ mode: "open" });
  /** Shown in the browser's top layer, where no transform, clip or z-index of the page reaches it. */
  readonly root = element("aside", { class: "widget", popover: "manual" });
  private readonly watcher = new MutationObserver(() => this.place());
  private followsDialogs = false;

  constructor() {
    // A constructed sheet needs no `style-src` in the site's Content Security Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(baseStyle + frameStyle + conversationStyle + proseStyle);
    this.shadow.adoptedStyleSheets = [sheet];
    this.shadow.append(this.root);
    this.element.setAttribute("data-drawbridge-ignore", "");
    for (const type of PRIVATE_EVENTS) {
      this.element.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
    }
    for (const type of ["focusin", "focusout"] as const) {
      addEventListener(type, (event) => this.hideFromFocusTraps(event), true);
    }
  }

  /** A modal dialog makes all outside it inert, so an open chat moves inside it. A closed one waits behind it. */
  setFollowsDialogs(follows: boolean): void {
    if (this.followsDialogs === follows) return;
    this.followsDialogs = follows;
    this.place();
  }

  /** Also puts the widget back when a router has replaced the page's body. */
  place(): void {
    const dialog = this.followsDialogs ? [...document.querySelectorAll("dialog:modal")].at(-1) : undefined;
    const parent = dialog ?? document.body;
    if (!parent) return;
    if (this.element.parentNode !== parent) {
      parent.append(this.element);
      this.root.showPopover?.();
    }
    if (this.followsDialogs) {
      // Libraries that draw their own dialogs set these on everything else.
      this.element.removeAttribute("inert");
      this.element.removeAttribute("aria-hidden");
    }
    this.watch(parent);
  }

  /** A library's dialog would take the focus straight back, and the visitor could not write while it is open. */
  private hideFromFocusTraps(event: FocusEvent): void {
    const { target, relatedTarget } = event;
    const isInDialog = target instanceof Element && target.closest("[role=dialog],[role=alertdialog]") !== null;
    const leavesDialogForChat = event.type === "focusout" && isInDialog && relatedTarget === this.element;
    if (target === this.element || leavesDialogForChat) event.stopPropagation();
  }

  private watch(parent: Element): void {
    this.watcher.disconnect();
    this.watcher.observe(document.documentElement, { childList: true });
    this.watcher.observe(parent, { childList: true });
    if (!this.followsDialogs) return;
    this.watcher.observe(this.element, { attributeFilter: ["inert", "aria-hidden"] });
    // Inside a dialog, the removal of any of its ancestors would take the widget along.
    this.watcher.observe(document, { subtree: true, attributeFilter: ["open"], childList: parent !== document.body });
  }
}
