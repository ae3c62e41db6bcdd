import type { Reading } from "../voice/reading";
import type { Done } from "./frames";
import type { ItemId, Prose, Transcript, Work, WorkStep } from "./transcript";

/** One answer while it is being written into the transcript, under its message. */
export class Turn {
  private readonly prose: Partial<Record<Prose["kind"], ItemId>> = {};
  private work?: ItemId;
  private reasoningWasInterrupted = false;

  constructor(
    private readonly transcript: Transcript,
    readonly message: ItemId,
    public language: string,
    /** Present when the answer is to be read aloud. */
    readonly reading?: Reading,
  ) {}

  get hasAnswerText(): boolean {
    return this.prose.answer !== undefined;
  }

  addToAnswer(text: string): void {
    this.append("answer", text);
    this.reasoningWasInterrupted = true;
    this.reading?.hear(text, this.language);
  }

  addToReasoning(text: string): void {
    const beginsNewThought = this.reasoningWasInterrupted && this.prose.reasoning !== undefined;
    this.append("reasoning", beginsNewThought ? `\n\n${text}` : text);
    this.reasoningWasInterrupted = false;
  }

  /** The text so far was a tool's preamble, and no part of the answer. */
  withdraw(): void {
    this.transcript.remove(this.prose.answer);
    this.prose.answer = undefined;
    this.reasoningWasInterrupted = true;
    this.reading?.withdraw();
  }

  /** Shows steps as running, and gives the function that replaces them with their outcomes. */
  beginSteps(steps: WorkStep[]): (outcomes: WorkStep[]) => void {
    this.work ??= this.transcript.add({ kind: "work", steps: [] }, this.message);
    const shown = () => this.transcript.get(this.work, "work")?.steps ?? [];
    this.transcript.change<Work>(this.work, { steps: [...shown(), ...steps] });
    return (outcomes) => {
      const outcomeOf = (step: WorkStep) => (steps.includes(step) ? (outcomes[steps.indexOf(step)] ?? []) : step);
      this.transcript.change<Work>(this.work, { steps: shown().flatMap(outcomeOf) });
    };
  }

  finish(done: Done): void {
    const streamed = this.transcript.get(this.prose.answer, "answer")?.text ?? "";
    const answer = done.answer || streamed;
    if (this.hasAnswerText) this.transcript.change<Prose>(this.prose.answer, { text: answer });
    else this.append("answer", answer);
    this.endStreaming();
    if (done.truncated) this.transcript.add({ kind: "notice", code: "truncated" }, this.message);
    const { sources, suggestions } = done;
    const hasLinks = sources.length + suggestions.length > 0;
    if (hasLinks) this.transcript.add({ kind: "links", sources, suggestions }, this.message);
    const showsNothing = !answer && !hasLinks && done.actions.length === 0 && this.work === undefined;
    if (showsNothing) this.transcript.add({ kind: "notice", code: "empty", retry: this.message }, this.message);
    this.reading?.finish(answer, this.language, done.messageId);
  }

  abandon(): void {
    this.endStreaming();
    this.reading?.withdraw();
  }

  private append(kind: Prose["kind"], text: string): void {
    if (!text) return;
    const { language } = this;
    const item = this.transcript.get(this.prose[kind], kind);
    if (item) this.transcript.change<Prose>(item.id, { text: item.text + text, language });
    else this.prose[kind] = this.transcript.add({ kind, text, language, streaming: true }, this.message);
  }

  private endStreaming(): void {
    for (const id of Object.values(this.prose)) {
      this.transcript.change<Prose>(id, { streaming: false, language: this.language });
    }
  }
}
