import type { Decision } from "../api/frames";
import type { DecisionKind, RequestView } from "../api/views";
import { button, div, element, fill, hasKeyboard, newId, paragraph, redraw } from "../kit/dom";
import { GuardedButton } from "../kit/guardedbutton";
import { icon } from "../kit/icons";
import { Signal } from "../kit/signal";
import { tr } from "../kit/words";
import type { Editor } from "./editor";

/** With Alt. */
export const DECISION_KEYS: Record<DecisionKind, string> = { approve: "A", edit: "E", reject: "R", respond: "Y" };

type Step = Exclude<DecisionKind, "approve">;

/** The four decisions, none of them the default, and the second step that three of them have. */
export class DecisionBar {
  readonly root = div("decision-bar");
  readonly decided = new Signal<Decision>();
  /** A step has opened or closed. */
  readonly stepChanged = new Signal();
  /** Set during the step of an edit. */
  editor?: Editor;

  readonly #makeEditor: () => Editor | undefined;
  readonly #buttons = new Map<DecisionKind, GuardedButton>();
  readonly #choices = div("choices");
  readonly #approveCaption = paragraph("caption");
  readonly #obstacle = paragraph("obstacle");
  readonly #stepPage = div("step");
  readonly #prompt = element("label", { for: newId() });
  readonly #message = element("textarea", { rows: "2", id: this.#prompt.htmlFor });
  readonly #reasons = element("div", { class: "reasons", role: "group", "aria-label": tr("Saved reasons") });
  readonly #confirm = new GuardedButton([], () => this.#sendDraft());
  readonly #stepButtons = div("step-buttons", [
    this.#confirm.root,
    button("decision", [tr("Back")], () => this.back()),
  ]);
  #step?: Step;
  #view?: RequestView;
  #isOpen = false;

  constructor(makeEditor: () => Editor | undefined) {
    this.#makeEditor = makeEditor;
    this.#addChoice("approve", "check", tr("Approve"), this.#approveCaption);
    this.#addChoice("edit", "edit", tr("Edit"), paragraph("caption", [tr("Change values, then run it")]));
    this.#addChoice("reject", "close", tr("Reject"), paragraph("caption", [tr("Do not run it")]));
    this.#addChoice("respond", "chat", tr("Reply"), paragraph("caption", [tr("Answer the agent instead")]));
    this.#message.addEventListener("input", () => this.#refresh());
    fill(this.root, [this.#obstacle, this.#choices, this.#stepPage]);
  }

  /** While it is not `isOpen`, nothing can be decided, and what has been typed is kept. */
  show(view: RequestView | undefined, isOpen: boolean, savedReasons: string[]): void {
    const opens = isOpen && !this.#isOpen;
    this.#view = view;
    this.#isOpen = isOpen;
    this.#approveCaption.textContent = view?.approve_caption ?? "";
    this.#obstacle.textContent = view?.obstacle ?? "";
    redraw(this.#reasons, savedReasons, () =>
      savedReasons.map((reason) => button("chip", [reason], () => this.#addReason(reason))),
    );
    if (this.#step && !view?.waiting?.may[this.#step]) this.back();
    if (opens) this.arm();
    this.#refresh();
  }

  /** Ignores input for a moment. */
  arm(): void {
    this.#armChoices();
    this.#confirm.arm();
  }

  press(kind: DecisionKind): void {
    this.#buttons.get(kind)?.press();
  }

  confirm(): void {
    this.#confirm.press();
  }

  /** Closes the step, if one is open, and drops what was typed in it. */
  back(): void {
    if (!this.#step) return;
    this.#step = undefined;
    this.editor = undefined;
    this.#message.value = "";
    fill(this.#stepPage, []);
    this.#armChoices();
    this.#refresh();
    this.stepChanged.emit();
  }

  #addChoice(kind: DecisionKind, iconName: string, words: string, caption: HTMLElement): void {
    const choice = new GuardedButton([icon(iconName), words], (isByPointer) => {
      if (kind === "approve") this.decided.emit({ type: "approve" });
      else this.#openStep(kind, isByPointer);
    });
    caption.id = newId();
    choice.root.title = `Alt+${DECISION_KEYS[kind]}`;
    choice.root.setAttribute("aria-keyshortcuts", choice.root.title);
    choice.root.setAttribute("aria-describedby", caption.id);
    this.#buttons.set(kind, choice);
    this.#choices.append(div("choice", [choice.root, caption]));
  }

  #armChoices(): void {
    for (const choice of this.#buttons.values()) choice.arm();
  }

  #openStep(step: Step, isByPointer: boolean): void {
    this.#step = step;
    if (step === "edit") {
      this.editor = this.#makeEditor();
      this.editor?.changed.listen(() => this.#refresh());
      const needsMore = this.#view?.waiting?.several_approvals;
      const recount = tr(
        "Change the values above. Earlier approvals then no longer count, and the rules say how many the new values need.",
      );
      this.#confirm.root.textContent = needsMore ? tr("Approve with changes") : tr("Run with changes");
      fill(this.#stepPage, [needsMore && paragraph("hint", [recount]), this.editor?.review, this.#stepButtons]);
    } else {
      const rejects = step === "reject";
      this.#prompt.textContent = rejects
        ? tr("Why not? You can leave this empty. The agent reads it, and may tell the visitor.")
        : tr("Your answer. The tool does not run: the agent takes this as its result.");
      this.#confirm.root.textContent = rejects ? tr("Reject it") : tr("Send reply");
      fill(this.#stepPage, [this.#prompt, rejects && this.#reasons, this.#message, this.#stepButtons]);
    }
    // It has come up under the pointer.
    if (isByPointer) this.#confirm.arm();
    this.#refresh();
    this.stepChanged.emit();
    // A saved reason needs no typing.
    if (hasKeyboard() || step === "respond") this.#message.focus();
  }

  #addReason(reason: string): void {
    this.#message.value = `${this.#message.value.trim()} ${reason}`.trim();
    if (hasKeyboard()) this.#message.focus();
    this.#refresh();
  }

  #draft(): Decision | undefined {
    const message = this.#message.value.trim();
    const args = this.editor?.args;
    if (this.#step === "edit" && args) return { type: "edit", args };
    if (this.#step === "reject") return { type: "reject", message: message || undefined };
    if (this.#step === "respond" && message) return { type: "respond", message };
    return undefined;
  }

  #sendDraft(): void {
    const draft = this.#draft();
    if (draft) this.decided.emit(draft);
  }

  #refresh(): void {
    const may = this.#view?.waiting?.may;
    for (const [kind, choice] of this.#buttons) choice.allow(this.#isOpen && may?.[kind] === true);
    this.#confirm.allow(this.#isOpen && this.#draft() !== undefined);
    this.root.hidden = !may;
    this.#obstacle.hidden = !this.#view?.obstacle || this.#step !== undefined;
    this.#choices.hidden = this.#step !== undefined;
    this.#stepPage.hidden = this.#step === undefined;
  }
}
