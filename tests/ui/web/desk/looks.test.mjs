// Every screen, on each size of device, in both themes and all three languages.

import assert from "node:assert/strict";
import { assertAccessible } from "../widget/rig.mjs";
import { deskTests, PHONE, WIDE } from "./rig.mjs";

const test = deskTests();
const TABLET = { viewport: { width: 820, height: 1100 }, hasTouch: true };
const SMALL_LAPTOP = { viewport: { width: 1180, height: 620 } };

/** Controls and headings whose words are cut off, broken inside a word, or past the side of the screen. */
function misfits() {
  const controls = document.querySelectorAll(".tab, .decision, .small, .link, .chip, .back, .caption, th, h2");
  const breaksAWord = (node) => {
    const texts = [...node.childNodes].filter((child) => child instanceof Text);
    return texts.some((text) =>
      [...text.data.matchAll(/[\p{L}\p{N}]+/gu)].some(({ index, 0: word }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
      }),
    );
  };
  const isMisfit = (node) =>
    node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > innerWidth || breaksAWord(node);
  const found = [...controls].filter((node) => node.checkVisibility({ visibilityProperty: true }) && isMisfit(node));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...found.map((node) => node.textContent),
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ["the page"] : []),
  ];
}

const CASES = [
  ["a wide screen", WIDE, "en", "light"],
  ["a small laptop", SMALL_LAPTOP, "uk", "dark"],
  ["a tablet", TABLET, "vi", "light"],
  ["a phone", PHONE, "uk", "light"],
  ["a phone", PHONE, "vi", "dark"],
];

for (const [what, device, locale, colorScheme] of CASES) {
  test(`every screen fits and is accessible on ${what}, in ${locale}, ${colorScheme}`, async (office) => {
    const tab = await office.signIn({ ...device, locale, colorScheme });
    const { page } = tab;
    async function check(shown) {
      await page.locator(shown).filter({ visible: true }).first().waitFor();
      await page.locator(".loading").first().waitFor({ state: "detached" });
      assert.deepEqual(await page.evaluate(misfits), [], shown);
      await assertAccessible(page);
    }
    const click = (selector, index = 0) => page.locator(selector).nth(index).click();
    const toList = () => device === PHONE && click(".back");
    await check(".empty");
    assert.equal(await page.locator("html").getAttribute("lang"), locale);

    await office.colleagueDecides(await office.ask("cancel"), { type: "approve" });
    await office.colleagueDecides(await office.ask("refund"), { type: "approve" });
    await office.ask("again");
    const large = await office.ask("large");
    const about = { approval_key: large.key };
    await office.colleagueSends({ type: "hand_over", ...about, kind: "hand_on", to: "operator-1", note: "Yours now" });
    await office.colleagueSends({ type: "view", ...about });
    await office.colleagueSends({ type: "write_to_visitor", ...about, text: "Can you send a photo?" });
    large.write("Here it is");
    await check(".failures");

    await tab.open("A-2077");
    await check(".unread");
    if (device.hasTouch) await click(".detail-head .tab", 1);
    await check(".from-operator");
    if (device.hasTouch) await click(".detail-head .tab", 0);
    await click(".team-buttons button", 1);
    await check("dialog select");
    await page.keyboard.press("Escape");
    await toList();

    await tab.open("Place an order");
    await check(".value table");
    await click(".choice button", 1);
    await check(".editor input");
    await page.keyboard.press("Escape");
    await click(".choice button", 2);
    await check(".reasons");
    await toList();

    await click(".side .tab", 1);
    await page.locator(".filters select").selectOption("dates");
    await check(".row.ended");
    await click(".filters .link");
    await check(".report table");
    await click(".alarm");
    await check(".explanation.error");
    await page.keyboard.press("?");
    await check(".shortcuts");
    await page.keyboard.press("Escape");
    await click(".toolbar .tool");
    await check(".menu");
    await click(".menu .decision", 1);
    await check(".sign-in");
  });
}

test("the language and the theme can be chosen, and are kept", async (office) => {
  await office.ask("large");
  const tab = await office.signIn();
  await tab.press("Menu");
  await tab.page.getByLabel("Theme").selectOption("dark");
  await tab.page.getByLabel("Language").selectOption({ label: "Tiếng Việt" });
  await tab.request.getByText("Hoàn tiền đơn hàng").waitFor();
  await tab.page.reload();
  await tab.request.getByText("12.500.000 VND").waitFor();
  await tab.button("Từ chối").waitFor();
  assert.equal(await tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(26, 29, 35)");
});
