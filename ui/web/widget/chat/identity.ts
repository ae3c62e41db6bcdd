type Token = string | null | undefined;
export type TokenSource = Token | (() => Token | Promise<Token>);

const DEADLINE_MS = 10_000;

/** Asks the site for its user's token. Rejects when the site's function fails or never answers. */
export function tokenFrom(source: TokenSource): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("It did not answer in time.")), DEADLINE_MS);
    const token = Promise.resolve(typeof source === "function" ? source() : source);
    token.then((value) => resolve(value ? String(value) : undefined), reject);
  });
}
