// The operator's token. It lasts as long as the tab, unless they ask for it to be remembered.

const KEY = `drawbridge-desk-token:${location.pathname}`;

export const access = {
  token(): string | undefined {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY) ?? undefined;
  },

  /** A remembered token is dropped, as the new one may be another person's. */
  keep(token: string): void {
    if (localStorage.getItem(KEY) !== token) localStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, token);
  },

  isRemembered(): boolean {
    return localStorage.getItem(KEY) === access.token();
  },

  remember(isWanted: boolean): void {
    const token = access.token();
    if (!token) return;
    sessionStorage.setItem(KEY, token);
    if (isWanted) localStorage.setItem(KEY, token);
    else localStorage.removeItem(KEY);
  },

  /** Leaves a newer one that another tab has remembered. */
  forget(token: string): void {
    sessionStorage.removeItem(KEY);
    if (localStorage.getItem(KEY) === token) localStorage.removeItem(KEY);
  },

  forgetAll(): void {
    sessionStorage.removeItem(KEY);
    localStorage.removeItem(KEY);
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
