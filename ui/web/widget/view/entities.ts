// HTML's character references, such as `&copy;`. The browser's own parser knows them all, but a site that requires
// Trusted Types forbids its use, and the whole table is larger than the widget may be. These are the common ones.

/** The names of U+00A0 to U+00FF, in order. */
const LATIN_1 =
  "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute " +
  "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig " +
  "Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash " +
  "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute " +
  "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc " +
  "uuml yacute thorn yuml";

/** Each name is followed by its character. */
const OTHERS =
  "amp& lt< gt> quot\" apos' ndash– mdash— hellip… lsquo‘ rsquo’ ldquo“ rdquo” bull• euro€ trade™ " +
  "larr← rarr→ uarr↑ darr↓ minus− ne≠ le≤ ge≥ asymp≈ check✓ ensp\u2002 emsp\u2003 thinsp\u2009";

const CHARACTERS = new Map<string, string>();
for (const [index, name] of LATIN_1.split(" ").entries()) CHARACTERS.set(name, String.fromCharCode(0xa0 + index));
for (const pair of OTHERS.split(" ")) CHARACTERS.set(pair.slice(0, -1), pair.slice(-1));

/** A name that is not known stays as it was written. */
export function decoded(text: string): string {
  return text.replace(/&(?:(\w+)|#(\d{1,7}|x[\da-f]{1,6}));/gi, (written, name?: string, number?: string) => {
    if (name) return CHARACTERS.get(name) ?? written;
    // The zero makes `x41` a hexadecimal number, and leaves a decimal one as it is.
    const code = Number(`0${number}`);
    const isCharacter = code > 0 && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return isCharacter ? String.fromCodePoint(code) : "\ufffd";
  });
}
