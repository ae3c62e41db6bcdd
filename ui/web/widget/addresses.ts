/** The absolute form of an http(s) address, which may be relative to the page. Any other address gives nothing. */
export function webAddress(written: string): string | undefined {
  if (!written.trim()) return undefined;
  try {
    const url = new URL(written, location.href);
    return url.protocol === "https:" || url.protocol === "http:" ? url.href : undefined;
  } catch {
    return undefined;
  }
}

export function isOnThisSite(address: string): boolean {
  return new URL(address).origin === location.origin;
}

/** Where an address leads, in the fewest words: its path on this site, or else its host. */
export function destinationOf(address: string): string {
  const url = new URL(address);
  return isOnThisSite(address) ? url.pathname + url.hash : url.host;
}

/** Another site opens in a new tab, so that the visitor keeps the conversation. That needs a real click or key. */
export function visit(address: string): void {
  if (isOnThisSite(address)) location.assign(address);
  else window.open(address, "_blank", "noopener,noreferrer");
}
