// Finds the options that a custom dropdown shows once it is open, wherever in the page it puts them.

import { builtIn } from "../dom/builtin";
import { isShown } from "../dom/geometry";
import { isPrivate } from "../dom/privacy";
import { ancestry, childrenOf, findAll, focusedElement, isTag, isText, isTrue } from "../dom/tree";
import { type Choice, choiceOfOption, listsOpenedBy, OPTIONS } from "../read/choices";
import { textBoxOf } from "../read/kinds";
import { panelsOf } from "./panels";
import type { Waiter } from "./waiter";

/** Made before the dropdown is opened, so that it can tell the dropdown's options from others on the page. */
export class Popup {
  private readonly shownBefore: Set<Element>;

  constructor(
    private readonly dropdown: Element,
    private readonly waiter: Waiter,
  ) {
    this.shownBefore = new Set(waiter.findAll(OPTIONS).filter(isShown));
    waiter.touched.clear();
  }

  isExpanded(): boolean {
    return [this.dropdown, textBoxOf(this.dropdown)].some((part) => part && isTrue(part, "aria-expanded"));
  }

  isOpen(): boolean {
    return builtIn(this.dropdown).hasAttribute("aria-expanded") ? this.isExpanded() : this.options().length > 0;
  }

  choices(): Choice[] {
    return this.options().map(choiceOfOption);
  }

  options(): Element[] {
    const isUsable = (option: Element) => isShown(option) && !isPrivate(option);
    const linked = listsOpenedBy(this.dropdown).flatMap((list) => findAll(list, OPTIONS));
    const own = [...new Set(linked)].filter(isUsable);
    if (own.length > 0) return own;
    const appeared = this.waiter.findAll(OPTIONS).filter((option) => !this.shownBefore.has(option) && isUsable(option));
    return appeared.length > 0 ? appeared : this.optionsWithoutRole().filter(isUsable);
  }

  /** Where to type to narrow the options: in the dropdown itself, or in a search field of its popup. */
  searchBox(): HTMLInputElement | undefined {
    const inPanels = this.panels().flatMap((panel) => findAll(panel, "input"));
    const focused = focusedElement();
    const takesText = (element?: Element | null): element is HTMLInputElement =>
      !!element && isTag(element, "input") && ["text", "search"].includes(element.type) && !element.readOnly;
    const isSearch = (element?: Element | null) =>
      takesText(element) && !isTrue(element, "aria-readonly") && !isPrivate(element);
    const candidates = [
      inPanels.find((input) => input === focused),
      ...inPanels.filter(isShown),
      textBoxOf(this.dropdown),
    ];
    return candidates.find(isSearch) as HTMLInputElement | undefined;
  }

  /** In a panel that has no roles, each element with words of its own may be an option. */
  private optionsWithoutRole(): Element[] {
    const hasOwnWords = (element: Element) => childrenOf(element).some((node) => isText(node) && node.data.trim());
    const worded = this.panels().flatMap((panel) => findAll(panel, "*").filter(hasOwnWords));
    // A search's match is often wrapped in a mark, and the option is then the block around it.
    const blockAround = (element: Element) =>
      [...ancestry(element)].find((at) => getComputedStyle(at).display !== "inline") ?? element;
    return [...new Set(worded.map(blockAround))];
  }

  private panels(): Element[] {
    return panelsOf(this.dropdown, this.waiter.touched);
  }
}
