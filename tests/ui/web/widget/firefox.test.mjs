import assert from "node:assert/strict";
import { test } from "node:test";
import { done, eventually, programPath, RICH_ANSWER, require, startSite } from "./rig.mjs";

test("a whole turn works in Firefox", async (context) => {
  const site = await startSite({
    attributes: 'data-color="teal"',
    body: `<form><label>Name <input></label><select aria-label="Delivery"><option>Standard<option>Express</select>
      <label><input type="checkbox"> Gift</label><input type="password" aria-label="Password" value="hunter2">
      <button>Pay</button></form>`,
    script: `const form = document.forms[0];
      form.onsubmit = (event) => { event.preventDefault(); window.paid = [form[0].value, form[1].value, form[2].checked]; };`,
  });
  context.after(() => site.close());
  const options = { browser: "firefox", executablePath: programPath("firefox-esr"), timeout: 120_000 };
  const browser = await require("puppeteer-core").launch(options);
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(site.url);
  const find = async (selector) => {
    const look = (wanted) => document.querySelector("drawbridge-widget").shadowRoot.querySelector(wanted);
    return eventually(async () => (await page.evaluateHandle(look, selector)).asElement(), selector);
  };

  const launcher = await find(".launcher");
  assert.equal(await launcher.evaluate((button) => getComputedStyle(button).backgroundColor), "rgb(0, 128, 128)");
  await launcher.click();
  await page.keyboard.type("Order it");
  await page.keyboard.press("Enter");
  const peer = await site.nextPeer();
  assert.equal((await peer.begin()).message, "Order it");
  assert.doesNotMatch(JSON.stringify(await peer.scan()), /hunter2/);
  await peer.act(
    { op: "fill", target: await peer.idOf("Name"), value: "Ada" },
    { op: "select", target: await peer.idOf("Delivery"), value: "Express" },
    { op: "check", target: await peer.idOf("Gift") },
  );
  peer.send(done(RICH_ANSWER, { actions: [{ kind: "press", target: await peer.idOf("Pay"), confirm: true }] }));
  await (await find(".choice")).click();
  assert.deepEqual(await eventually(() => page.evaluate(() => window.paid)), ["Ada", "Express", true]);

  await page.reload();
  await find(".answer table");
});
