// Looks for an option in a virtual list, which has only the rows near its scroll position in the page.

import { builtIn } from "../dom/builtin";
import { ancestry } from "../dom/tree";
import { type Choice, findChoice } from "../read/choices";
import { fire } from "./keyboard";
import { pause } from "./pause";
import type { Waiter } from "./waiter";

const collator = new Intl.Collator(undefined, { numeric: true });

export async function scrollToChoice(
  look: () => Choice[],
  wanted: string,
  waiter: Waiter,
): Promise<Choice | undefined> {
  const first = look()[0]?.element ?? null;
  const scroller = [...ancestry(first, 6)].find(canScroll);
  if (!scroller) return undefined;

  const wordsOf = (choices: Choice[]) => choices.map(({ label }) => label).join();
  const lookAt = async (top: number) => {
    const before = wordsOf(look());
    const from = builtIn(scroller).scrollTop;
    builtIn(scroller).scrollTo({ top, behavior: "instant" });
    if (builtIn(scroller).scrollTop === from) return look();
    // The browser's own scroll event waits for the next frame.
    fire(scroller, "scroll");
    await pause(0);
    await waiter.until(() => wordsOf(look()) !== before, 60);
    return look();
  };
  const hasTime = () => performance.now() < waiter.deadline;

  // A list that has all its rows in the page can only get more by loading them at its end.
  while (hasAllRows(scroller, look()) && hasTime()) {
    const rows = look().length;
    await lookAt(builtIn(scroller).scrollHeight);
    await waiter.until(() => look().length !== rows, waiter.isBusy() ? 2000 : 400);
    const choice = findChoice(look(), wanted);
    if (choice || look().length === rows) return choice;
  }

  // Most long lists are sorted, and halving finds a row among thousands in a dozen looks.
  let [low, high] = [0, builtIn(scroller).scrollHeight];
  while (high - low > builtIn(scroller).clientHeight && hasTime()) {
    const middle = (low + high) / 2;
    const choices = await lookAt(middle);
    const choice = findChoice(choices, wanted);
    if (choice) return choice;
    const sample = choices[choices.length >> 1]?.label ?? "";
    if (collator.compare(wanted, sample) < 0) high = middle;
    else low = middle;
  }

  for (let top = 0; top < builtIn(scroller).scrollHeight && hasTime(); top += builtIn(scroller).clientHeight) {
    const choice = findChoice(await lookAt(top), wanted);
    if (choice) return choice;
  }
  return undefined;
}

function canScroll(element: Element): boolean {
  const isClipped = getComputedStyle(element).overflowY !== "visible" && !builtIn(element).matches("html,body");
  return (
    isClipped && builtIn(element).clientHeight > 40 && builtIn(element).scrollHeight > builtIn(element).clientHeight + 8
  );
}

function hasAllRows(scroller: Element, choices: Choice[]): boolean {
  const top = builtIn(choices[0]?.element)?.getBoundingClientRect().top ?? 0;
  const bottom = builtIn(choices.at(-1)?.element)?.getBoundingClientRect().bottom ?? 0;
  return bottom - top > builtIn(scroller).scrollHeight - 60;
}
