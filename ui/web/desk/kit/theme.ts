import { keptForGood } from "./storage";

const SETTING = "drawbridge-desk-theme";
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** "light", "dark", or "" for the system's. */
export function chosenTheme(): string {
  return keptForGood.getItem(SETTING) ?? "";
}

export function chooseTheme(theme: string): void {
  keptForGood.setItem(SETTING, theme);
  applyTheme();
}

export function followTheme(): void {
  systemIsDark.addEventListener("change", applyTheme);
  applyTheme();
}

function applyTheme(): void {
  document.documentElement.dataset.theme = chosenTheme() || (systemIsDark.matches ? "dark" : "light");
}
