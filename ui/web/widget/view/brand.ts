/** Red, green and blue, each from 0 to 1. */
type Color = number[];

const WHITE: Color = [1, 1, 1];
const BLACK: Color = [0, 0, 0];
/** In each theme, the fill that is hardest to read on: `--raised` in base.css, with room for a tint of the brand. */
const LIGHT_FILL: Color = [0.86, 0.87, 0.89];
const DARK_FILL: Color = [0.2, 0.21, 0.25];
const READABLE = 4.6;

/** Gives the widget the site's colour, and the shades that keep text readable on it and in it. */
export function applyBrand(root: HTMLElement, written: string): void {
  const brand = resolved(root, written);
  if (!brand) {
    console.warn(`Drawbridge: data-color is not a colour: ${written}`);
    return;
  }
  const onBrand = contrast(brand, WHITE) >= 4.5 ? WHITE : BLACK;
  const onLight = movedUntilReadable(brand, BLACK, LIGHT_FILL);
  const onDark = movedUntilReadable(brightened(brand), WHITE, DARK_FILL);
  root.style.setProperty("--brand", css(brand));
  root.style.setProperty("--on-brand", css(onBrand));
  root.style.setProperty("--accent", `light-dark(${css(onLight)}, ${css(onDark)})`);
}

/** The browser reads the colour, so it may be written in any way that CSS knows. Transparency is dropped. */
function resolved(root: HTMLElement, written: string): Color | undefined {
  root.style.color = `color-mix(in srgb, ${written}, ${written})`;
  const computed = root.style.color ? getComputedStyle(root).color : "";
  root.style.color = "";
  const channels = computed.match(/^color\(srgb (\S+) (\S+) ([^\s)]+)/)?.slice(1);
  return channels?.map((channel) => Math.min(1, Math.max(0, Number(channel) || 0)));
}

/** White alone would turn a dark colour grey. */
function brightened(color: Color): Color {
  const factor = Math.max(1, 0.75 / Math.max(...color, 0.01));
  return color.map((channel) => channel * factor);
}

function movedUntilReadable(color: Color, towards: Color, fill: Color): Color {
  for (let share = 0; share < 1; share += 0.02) {
    const mixed = color.map((channel, index) => channel * (1 - share) + (towards[index] ?? 0) * share);
    const isOnRightSide = contrast(mixed, towards) < contrast(fill, towards);
    if (isOnRightSide && contrast(mixed, fill) >= READABLE) return mixed;
  }
  return towards;
}

/** The contrast ratio of WCAG 2. */
function contrast(one: Color, other: Color): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(color: Color): number {
  const linear = color.map((channel) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4));
  const [red = 0, green = 0, blue = 0] = linear;
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function css(color: Color): string {
  return `rgb(${color.map((channel) => Math.round(channel * 255)).join(" ")})`;
}
