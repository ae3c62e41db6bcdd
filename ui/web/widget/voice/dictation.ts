/** The part of the browser's speech recognition that is used here. TypeScript's library does not declare it. */
interface Recognizer {
  lang: string;
  interimResults: boolean;
  onresult: (event: SpeechRecognitionEvent) => void;
  onerror: (event: SpeechRecognitionErrorEvent) => void;
  onend: () => void;
  start(): void;
  stop(): void;
  abort(): void;
}

declare global {
  interface Window {
    SpeechRecognition?: new () => Recognizer;
    webkitSpeechRecognition?: new () => Recognizer;
  }
}

export interface DictationListener {
  onHeard(textSoFar: string): void;
  onEnded(outcome: "heard" | "nothing" | "failed"): void;
}

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

/** Turns one spoken message into text. */
export class Dictation {
  static readonly isAvailable = Recognition !== undefined;
  private recognizer?: Recognizer;

  constructor(private readonly listener: DictationListener) {}

  get isListening(): boolean {
    return this.recognizer !== undefined;
  }

  start(language: string): void {
    if (!Recognition) return;
    let outcome: "heard" | "nothing" | "failed" = "nothing";
    const recognizer = new Recognition();
    recognizer.lang = language;
    recognizer.interimResults = true;
    recognizer.onresult = ({ results }) => {
      if (this.recognizer !== recognizer) return;
      outcome = "heard";
      this.listener.onHeard([...results].map((result) => result[0]?.transcript).join(""));
    };
    recognizer.onerror = ({ error }) => {
      outcome = error === "no-speech" || error === "aborted" ? "nothing" : "failed";
    };
    recognizer.onend = () => {
      if (this.recognizer !== recognizer) return;
      this.recognizer = undefined;
      this.listener.onEnded(outcome);
    };
    this.recognizer = recognizer;
    recognizer.start();
  }

  /** What was said so far still counts. */
  finish(): void {
    this.recognizer?.stop();
  }

  /** The listener hears nothing more. */
  cancel(): void {
    const { recognizer } = this;
    this.recognizer = undefined;
    recognizer?.abort();
  }
}
