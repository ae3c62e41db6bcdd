import { button, div, iconButton, paragraph } from "../kit/dom";
import { keptForGood } from "../kit/storage";
import { tr } from "../kit/words";
import { access } from "../state/access";
import { notifications } from "./notifications";

const SETTING = "drawbridge-desk-offer-closed";

/** Offers, until it is closed once, the two settings that a person at a new device is likely to want. */
export function firstTimeOffer(): HTMLElement | undefined {
  const choice = (words: string, take: () => void) => {
    const node = button("small", [words], () => {
      take();
      node.remove();
      if (choices.childElementCount === 0) root.remove();
    });
    return node;
  };
  const choices = div("offer-choices", [
    !access.isRemembered() && choice(tr("Remember me"), () => access.remember(true)),
    notifications.arePossible() &&
      !notifications.areOn() &&
      choice(tr("Show notifications"), () => notifications.turn(true)),
  ]);
  const close = iconButton("close", tr("No, thanks"), () => {
    keptForGood.setItem(SETTING, "yes");
    root.remove();
  });
  const root = div("offer", [div("", [paragraph("", [tr("Is this your own device?")]), choices]), close]);
  return choices.childElementCount > 0 && !keptForGood.getItem(SETTING) ? root : undefined;
}
