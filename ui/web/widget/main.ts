// The entry of /widget.js.

import type { TokenSource } from "./chat/identity";
import { readSettings } from "./settings";
import { Widget } from "./view/widget";

/** What the site's own scripts may call. */
interface Api {
  /** Shows the chat, and sends this as the visitor's message. */
  send(text: string): void;
  open(): void;
  close(): void;
  /** Takes the signed-in user's token, or a function that is asked for it before each message. `null` signs out. */
  identify(source: TokenSource): void;
}

declare global {
  interface Window {
    drawbridge?: Api;
  }
}

function start(): Api {
  // A script that is loaded as a module is not told which tag it came from.
  const script = document.currentScript ?? document.querySelector("script[data-key][src*='widget.js']");
  if (!(script instanceof HTMLScriptElement)) throw new Error("widget.js must be loaded by a script tag.");
  const widget = new Widget(readSettings(script));
  return {
    send(text) {
      if (typeof text !== "string") throw new TypeError("drawbridge.send() takes a string.");
      widget.chat.setOpen(true);
      widget.chat.send(text);
    },
    open: () => widget.open(),
    close: () => widget.close(),
    identify: (source) => widget.chat.identify(source),
  };
}

// A site may load the script twice, as routers do that run a new page's tags. One widget is enough.
if (typeof window.drawbridge?.identify !== "function") {
  try {
    window.drawbridge = start();
  } catch (error) {
    console.error("Drawbridge: the widget could not start:", error);
  }
}
