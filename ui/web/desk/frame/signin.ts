import { Banner } from "../kit/banner";
import { checkBox, div, element, labelled, paragraph } from "../kit/dom";
import { icon } from "../kit/icons";
import { tr } from "../kit/words";
import { access, tokenIn } from "../state/access";
import { languageField } from "./menu";

/** For someone who came without a link. `restart` is called once there is a token to try, or another language. */
export function signInForm(notice: string, restart: () => void): HTMLElement {
  const banner = new Banner();
  if (notice) banner.show("accent", notice);
  const pasted = element("input", { type: "password", autocomplete: "off" });
  const remember = checkBox(tr("Remember me"), false);
  const form = element("form", {}, [
    paragraph("", [tr("Open the link that you were sent, or paste it here. It works like a password.")]),
    labelled(tr("Link or invitation"), pasted),
    remember.root,
    element("button", { class: "decision" }, [tr("Sign in")]),
  ]);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const token = tokenIn(pasted.value);
    if (!token)
      return banner.show("error", tr("Part of this invitation is missing. Copy all of it, and paste it again."));
    access.keep(token);
    access.remember(remember.box.checked);
    restart();
  });
  if (!isSecureContext) {
    form.hidden = true;
    banner.show(
      "error",
      tr(
        "This address is not encrypted, so others could read your token. Use https:// for a server on another machine.",
      ),
    );
  }
  const title = element("h1", {}, [icon("logo", "accent"), "Drawbridge Desk"]);
  return element("main", { class: "sign-in" }, [
    div("sign-in-card", [title, banner.root, form, languageField(restart)]),
  ]);
}
