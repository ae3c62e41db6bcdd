// The web desk: either the sign-in form or the desk, whichever the token allows.

import { Desk } from "./frame/desk";
import { signInForm } from "./frame/signin";
import { adoptIcons, pictureAddress } from "./kit/icons";
import { followTheme } from "./kit/theme";
import { language, tr } from "./kit/words";
import { access, takeLink } from "./state/access";

let desk: Desk | undefined;
/** A notification's link may name a request before anyone has signed in. */
let wantedKey: string | undefined;

/** Throws away all that is on the screen, and starts again from the token. `notice` is for the sign-in form. */
function start(notice = ""): void {
  desk?.close();
  desk = undefined;
  document.documentElement.lang = language();
  document.title = "Drawbridge Desk";
  const token = access.token();
  if (!token || !isSecureContext) {
    document.body.replaceChildren(signInForm(notice, start));
    return;
  }
  desk = new Desk(token, { restart: start, signOut, refused });
  document.body.replaceChildren(desk.root);
  if (wantedKey) desk.openWhenListed(wantedKey);
  wantedKey = undefined;
}

const otherTabs = new BroadcastChannel("drawbridge-desk-sign-out");
otherTabs.onmessage = leave;

function signOut(): void {
  otherTabs.postMessage(null);
  leave();
}

function leave(): void {
  access.forgetAll();
  start(tr("You have signed out. To sign in again, open your link."));
}

function refused(token: string): void {
  access.forget(token);
  start(tr("Your access has ended, or the link is wrong. Ask whoever runs the server for a new invitation."));
}

function followLink(): void {
  const link = takeLink();
  if (link.token) access.keep(link.token);
  if (desk && !link.token) {
    if (link.request) desk.openWhenListed(link.request);
    return;
  }
  wantedKey = link.request;
  start();
}

document.querySelector("link[rel=icon]")?.setAttribute("href", pictureAddress("application"));
adoptIcons();
followTheme();
addEventListener("hashchange", followLink);
followLink();
