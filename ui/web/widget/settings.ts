import type { SubmitPolicy } from "../bridge";

/** What the script tag's `data-` attributes choose. */
export interface Settings {
  key: string;
  socketUrl: string;
  widgetCode: string;
  agentCode: string;
  submitPolicy: SubmitPolicy;
  readable: boolean;
  actionable: boolean;
  teasers: boolean;
  spoken: boolean;
  language?: string;
  title?: string;
  greeting?: string;
  suggestions: string[];
  color?: string;
  theme: "auto" | "light" | "dark";
  side: "left" | "right";
}

/** Throws an error that tells the site's developer what to mend. */
export function readSettings(script: HTMLScriptElement): Settings {
  const given = (name: string) => script.getAttribute(`data-${name}`)?.trim() || undefined;

  /** A misspelt word gives `safe`, so that it never allows more than the site meant to. */
  function oneOf<Word extends string>(name: string, words: Word[], absent: Word, safe: Word): Word {
    const written = given(name)?.toLowerCase() ?? absent;
    const word = words.find((each) => each === written);
    if (!word) console.warn(`Drawbridge: data-${name} is one of ${words.join(", ")}. Using ${safe}.`);
    return word ?? safe;
  }
  const isOn = (name: string, absent: "true" | "false") => oneOf(name, ["true", "false"], absent, "false") === "true";

  const key = given("key");
  if (!key) throw new Error("the script tag needs data-key, the site's key.");
  return {
    key,
    socketUrl: socketUrlUnder(given("server") ?? new URL(".", script.src || location.href).href),
    widgetCode: given("widget-code") ?? "default",
    agentCode: given("agent-code") ?? "default",
    submitPolicy: oneOf("submit-policy", ["auto", "confirm", "never"], "confirm", "confirm"),
    readable: isOn("readable", "true"),
    actionable: isOn("actionable", "true"),
    teasers: isOn("teasers", "true"),
    spoken: isOn("spoken", "false"),
    language: given("lang"),
    title: given("title"),
    greeting: given("greeting"),
    suggestions: (given("suggestions") ?? "")
      .split("|")
      .map((text) => text.trim())
      .filter(Boolean),
    color: given("color"),
    theme: oneOf("theme", ["auto", "light", "dark"], "auto", "auto"),
    side: oneOf("side", ["left", "right"], "right", "right"),
  };
}

function socketUrlUnder(base: string): string {
  const isAddress = /^((http|ws)s?:\/)?\//i.test(base);
  if (!isAddress) throw new Error(`data-server must begin with https://, http://, wss://, ws:// or /. It is ${base}`);
  const url = new URL(base, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname = `${url.pathname.replace(/(\/ws)?\/*$/, "")}/ws`;
  url.hash = "";
  return url.href;
}

/** A single-page site may change its language at any time, so this is asked anew for each message. */
export function pageLanguage(settings: Settings): string {
  return settings.language || document.documentElement.lang || navigator.language;
}
