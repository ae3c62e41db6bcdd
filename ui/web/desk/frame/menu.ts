import type { Welcome } from "../api/frames";
import { openDialog } from "../kit/dialog";
import { button, checkBox, labelled, paragraph, select, status } from "../kit/dom";
import { chooseTheme, chosenTheme } from "../kit/theme";
import { chooseLanguage, LANGUAGES, language, languageName, tr } from "../kit/words";
import { access } from "../state/access";
import { notifications } from "./notifications";
import { showShortcuts } from "./shortcuts";

export interface MenuActions {
  /** Builds the page afresh, in the language that is now chosen. */
  restart(): void;
  signOut(): void;
}

export function languageField(restart: () => void): HTMLElement {
  const choices = LANGUAGES.map((code): [string, string] => [code, languageName(code)]);
  const choice = select(choices, language(), (code) => {
    chooseLanguage(code);
    restart();
  });
  for (const option of choice.options) option.lang = option.value;
  return labelled(tr("Language"), choice);
}

export function openMenu(welcome: Welcome | undefined, actions: MenuActions): void {
  const themes: [string, string][] = [
    ["", tr("As the system")],
    ["light", tr("Light")],
    ["dark", tr("Dark")],
  ];
  const notify = checkBox(tr("Show notifications"), notifications.areOn(), async (box) => {
    await notifications.turn(box.checked);
    box.checked = notifications.areOn();
  });
  notify.box.disabled = !notifications.arePossible();
  const groups = welcome?.groups?.join(", ");
  const dialog = openDialog(
    tr("Menu"),
    [
      welcome && status({ icon: "user", tone: "quiet", words: tr("Deciding as %1", welcome.operator) }, "note"),
      groups && status({ icon: "shield", tone: "quiet", words: tr("Your groups: %1", groups) }, "note"),
      languageField(() => actions.restart()),
      labelled(tr("Theme"), select(themes, chosenTheme(), chooseTheme)),
      checkBox(tr("Remember me"), access.isRemembered(), (box) => access.remember(box.checked)).root,
      notify.root,
      notify.box.disabled && paragraph("hint", [tr("This browser blocks notifications from the desk.")]),
      button("decision", [tr("Keyboard shortcuts")], () => {
        dialog.close();
        showShortcuts();
      }),
      button("decision", [tr("Sign out")], actions.signOut),
    ],
    "menu",
  );
}
