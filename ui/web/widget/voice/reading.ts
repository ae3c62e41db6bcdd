import type { VoiceTiming } from "../chat/frames";
import { plainText } from "../view/markdown";

const SENTENCE_END = /[.!?…]\s|[。\n]/g;

/** The browser has one voice for the whole page, and the site may be using it too. */
let hasSpoken = false;
/** How often the visitor has asked for silence. An answer that began before the last time says no more. */
let silences = 0;

export function canSpeak(): boolean {
  return "speechSynthesis" in window;
}

export function fallSilent(): void {
  silences += 1;
  cancelSpeech();
}

function cancelSpeech(): void {
  if (hasSpoken) speechSynthesis.cancel();
  hasSpoken = false;
}

/** Reads one answer aloud, and reports how soon it was heard. Times count from when its message was sent. */
export class Reading {
  private mayStartEarly = false;
  private spoken = "";
  private unspoken = "";
  private readonly silencesAtStart = silences;
  private requestedMs?: number;
  private playedMs?: number;
  private done?: { messageId: string; ms: number };

  constructor(
    private readonly sentAt: number,
    private readonly report: (timing: VoiceTiming) => void,
  ) {}

  allowEarlyStart(): void {
    this.mayStartEarly = true;
  }

  hear(text: string, language: string): void {
    if (!this.mayStartEarly) return;
    this.unspoken += text;
    this.sayWholeSentences(language);
  }

  withdraw(): void {
    if (this.spoken) cancelSpeech();
    this.spoken = "";
    this.unspoken = "";
  }

  finish(answer: string, language: string, messageId: string): void {
    this.done = { messageId, ms: this.elapsed() };
    if (!answer.startsWith(this.spoken.trimEnd())) this.withdraw();
    this.unspoken = `${answer.slice(this.spoken.trimEnd().length)}\n`;
    this.sayWholeSentences(language);
    this.reportOnceKnown();
  }

  /** A sentence at a time, because some browsers cut a long utterance off. */
  private sayWholeSentences(language: string): void {
    let start = 0;
    for (const end of this.unspoken.matchAll(SENTENCE_END)) {
      const next = end.index + end[0].length;
      this.say(plainText(this.unspoken.slice(start, next)).trim(), language);
      start = next;
    }
    this.spoken += this.unspoken.slice(0, start);
    this.unspoken = this.unspoken.slice(start);
  }

  private say(sentence: string, language: string): void {
    if (!sentence || silences !== this.silencesAtStart) return;
    const utterance = new SpeechSynthesisUtterance(sentence);
    utterance.lang = language;
    utterance.onstart = () => {
      this.playedMs ??= this.elapsed();
      this.reportOnceKnown();
    };
    this.requestedMs ??= this.elapsed();
    hasSpoken = true;
    speechSynthesis.speak(utterance);
  }

  /** An answer that nobody heard is not reported. */
  private reportOnceKnown(): void {
    if (!this.done || this.requestedMs === undefined || this.playedMs === undefined) return;
    this.report({
      message_id: this.done.messageId,
      done_ms: this.done.ms,
      first_audio_requested_ms: this.requestedMs,
      first_audio_played_ms: this.playedMs,
    });
    this.done = undefined;
  }

  private elapsed(): number {
    return Math.round(performance.now() - this.sentAt);
  }
}
