import { visit } from "../addresses";
import type { Chat } from "../chat/chat";
import type { Teaser } from "../chat/frames";
import type { Words } from "../words";
import { button, element, iconButton } from "./dom";
import { icon } from "./icons";

/** The bubble above the launcher. `open` opens the chat. */
export function drawTeaser({ text, action }: Teaser, chat: Chat, words: Words, open: () => void): HTMLElement {
  const follow = () => {
    chat.teasers.dismiss();
    if (action?.kind === "navigate") {
      visit(action.url);
      return;
    }
    open();
    if (action) chat.send(action.text);
  };
  const invitation = action?.kind === "navigate" ? words.openPage : (action?.text ?? words.reply);
  return element("div", { class: "teaser" }, [
    element("p", { dir: "auto" }, [text]),
    button("chip", [invitation, icon("go")], follow),
    iconButton("close", words.dismiss, () => chat.teasers.dismiss()),
  ]);
}
