import type { Chat } from "../chat/chat";
import { pageLanguage, type Settings } from "../settings";
import { Dictation } from "../voice/dictation";
import { fallSilent } from "../voice/reading";
import type { Words } from "../words";
import { element, iconButton } from "./dom";

const MAX_CHARACTERS = 32_000;
/** Safari ends a composition before it reports the Enter that ended it, and marks that key with this code. */
const INPUT_METHOD_KEY = 229;

/** Where the visitor writes. The input is never disabled: a message sent during an answer waits its turn. */
export class Composer {
  readonly node: HTMLElement;
  readonly input: HTMLTextAreaElement;
  private readonly sendButton: HTMLButtonElement;
  private readonly stopButton: HTMLButtonElement;
  private readonly microphone: HTMLButtonElement;
  private readonly problem = element("p", { class: "composer-problem", role: "alert" });
  private readonly dictation: Dictation;
  private typedBeforeDictation = "";

  constructor(
    private readonly chat: Chat,
    private readonly settings: Settings,
    private readonly words: Words,
  ) {
    this.input = element("textarea", { rows: "1", dir: "auto", enterkeyhint: "send", "aria-label": words.message });
    this.input.value = chat.memory.kept.draft;
    this.sendButton = iconButton("send", words.send, () => this.submit());
    this.sendButton.classList.add("main");
    this.stopButton = iconButton("stop", words.stop, (event) => {
      // It takes the place of Send, so the second half of a double click lands on it.
      if (event.detail < 2) chat.stop();
    });
    this.stopButton.classList.add("main");
    this.microphone = iconButton("microphone", words.dictate, () => this.toggleDictation());
    this.microphone.hidden = !Dictation.isAvailable;
    this.dictation = new Dictation({
      onHeard: (text) => this.setText(`${this.typedBeforeDictation} ${text}`.trimStart()),
      onEnded: (outcome) => {
        if (outcome === "heard") this.submit(true);
        if (outcome === "failed") this.problem.textContent = words.noMicrophone;
        this.show();
      },
    });
    const field = element("div", { class: "field" }, [this.input, this.microphone, this.stopButton, this.sendButton]);
    this.node = element("div", { class: "composer" }, [this.problem, field]);

    this.input.addEventListener("input", () => this.onEdited());
    this.input.addEventListener("keydown", (event) => {
      const belongsToInputMethod = event.isComposing || event.keyCode === INPUT_METHOD_KEY;
      if (event.key !== "Enter" || event.shiftKey || belongsToInputMethod) return;
      event.preventDefault();
      this.submit();
    });
    // The input keeps the focus, so that a phone's keyboard stays up.
    this.sendButton.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(): void {
    const { isListening } = this.dictation;
    this.input.placeholder = isListening ? this.words.listening : this.words.placeholder;
    this.microphone.setAttribute("aria-pressed", String(isListening));
    const isEmpty = !this.input.value.trim();
    const offersStop = isEmpty && this.chat.isBusy;
    this.sendButton.setAttribute("aria-disabled", String(isEmpty));
    this.sendButton.hidden = offersStop;
    this.stopButton.hidden = !offersStop;
  }

  fitHeight(): void {
    this.input.style.height = "auto";
    if (this.input.value) this.input.style.height = `${this.input.scrollHeight}px`;
  }

  stopListening(): void {
    this.dictation.cancel();
  }

  private submit(wasDictated = false): void {
    const text = this.input.value;
    if ([...text.trim()].length > MAX_CHARACTERS) {
      this.problem.textContent = this.words.tooLong;
      return;
    }
    this.dictation.cancel();
    this.setText("");
    this.chat.send(text, wasDictated);
  }

  private toggleDictation(): void {
    if (this.dictation.isListening) {
      this.dictation.finish();
      return;
    }
    // The microphone would otherwise take down the answer that is being read aloud.
    fallSilent();
    this.problem.textContent = "";
    this.typedBeforeDictation = this.input.value;
    this.dictation.start(pageLanguage(this.settings));
    this.show();
  }

  private setText(text: string): void {
    this.input.value = text;
    this.onEdited();
  }

  private onEdited(): void {
    this.problem.textContent = "";
    this.chat.memory.keep({ draft: this.input.value.slice(0, 2 * MAX_CHARACTERS) });
    this.fitHeight();
    this.show();
  }
}
