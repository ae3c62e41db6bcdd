// The operator's token. It lasts as long as the tab, unless they ask for it to be remembered.

import { keptForGood, keptForTab } from "../kit/storage";

const KEY = `drawbridge-desk-token:${location.pathname}`;

export const access = {
  token(): string | undefined {
    return keptForTab.getItem(KEY) ?? keptForGood.getItem(KEY) ?? undefined;
  },

  /** A remembered token is dropped, as the new one may be another person's. */
  keep(token: string): void {
    if (keptForGood.getItem(KEY) !== token) keptForGood.removeItem(KEY);
    keptForTab.setItem(KEY, token);
  },

  isRemembered(): boolean {
    return keptForGood.getItem(KEY) === access.token();
  },

  remember(isWanted: boolean): void {
    const token = access.token();
    if (!token) return;
    keptForTab.setItem(KEY, token);
    if (isWanted) keptForGood.setItem(KEY, token);
    else keptForGood.removeItem(KEY);
  },

  /** Leaves a newer one that another tab has remembered. */
  forget(token: string): void {
    keptForTab.removeItem(KEY);
    if (keptForGood.getItem(KEY) === token) keptForGood.removeItem(KEY);
  },

  forgetAll(): void {
    keptForTab.removeItem(KEY);
    keptForGood.removeItem(KEY);
  },
};

/** Reads the address's fragment, and takes it out of the address and of the tab's history. */
export function takeLink(): { token?: string; request?: string } {
  const fields = new URLSearchParams(location.hash.slice(1));
  history.replaceState(null, "", location.pathname);
  return { token: fields.get("token") ?? undefined, request: fields.get("request") ?? undefined };
}

/** Finds the token in a link, in an invitation or by itself, also when a mail program has broken it into lines. */
export function tokenIn(pasted: string): string | undefined {
  return /eyJ[\w-]+\.[\w-]+\.[\w-]+/.exec(pasted.replace(/\s/g, ""))?.[0];
}
