import assert from "node:assert/strict";
import { done, widgetTests } from "./rig.mjs";

const test = widgetTests();

const FORM = {
  body: '<form><input aria-label="Name"><button>Pay</button></form>',
  script: "document.forms[0].onsubmit = (event) => { event.preventDefault(); window.paid = (window.paid ?? 0) + 1; };",
};

async function beginTurn({ site, say }) {
  await say("Go");
  const peer = await site.nextPeer();
  await peer.begin();
  return peer;
}

async function holdPay(rig) {
  const peer = await beginTurn(rig);
  const action = { kind: "press", target: await peer.idOf("Pay"), label: "Cancel", confirm: true };
  peer.send(done("Ready", { actions: [action], confirm_strings: { "confirm.press": "Do it" } }));
  return rig.page.getByRole("button", { name: "Do it" });
}

test("a held press has the page's label, and waits for a real key", FORM, async (rig) => {
  const accept = await holdPay(rig);
  await rig.sees("Press “Pay”?");
  await accept.dispatchEvent("click");
  await accept.evaluate((button) => button.click());
  assert.equal(await rig.page.evaluate(() => window.paid), undefined);
  await accept.press("Enter");
  await rig.page.waitForFunction(() => window.paid === 1);
  await rig.sees("Pressed");
});

test("a declined press is not made", FORM, async (rig) => {
  await holdPay(rig);
  await rig.press("Don’t press");
  await rig.sees("You declined.");
  assert.equal(await rig.page.evaluate(() => window.paid), undefined);
});

test("a held press lapses when its button has become another", FORM, async (rig) => {
  const accept = await holdPay(rig);
  await accept.waitFor();
  await rig.page.getByText("Pay", { exact: true }).evaluate((button) => button.replaceChildren("Pay twice"));
  await accept.click();
  await rig.sees("This is no longer on offer.");
  assert.equal(await rig.page.evaluate(() => window.paid), undefined);
});

test("a held press lapses with its page", FORM, async (rig) => {
  await (await holdPay(rig)).waitFor();
  await rig.page.reload();
  await rig.sees("This is no longer on offer.");
});

test("under the policy never, accepting presses nothing", {
  ...FORM,
  attributes: 'data-submit-policy="never"',
}, async (rig) => {
  await (await holdPay(rig)).click();
  await rig.sees("Only you can press this");
  assert.equal(await rig.page.evaluate(() => window.paid), undefined);
});

test("a press in a modal dialog can be accepted", { ...FORM, body: `<dialog>${FORM.body}</dialog>` }, async (rig) => {
  await rig.page.evaluate(() => document.querySelector("dialog").showModal());
  await (await holdPay(rig)).click();
  await rig.page.waitForFunction(() => window.paid === 1);
  await rig.page.evaluate(() => document.querySelector("dialog").remove());
  await rig.press("Close the chat");
});

const TRAP = {
  body: '<div role="dialog" aria-label="Note"><input aria-label="Text"></div>',
  script: `const field = document.querySelector("input");
    document.addEventListener("focusin", () => field.focus(), true);
    document.addEventListener("focusout", () => field.focus());
    field.focus();`,
};
test("the visitor can write while a dialog traps the focus", TRAP, async ({ page, press, input }) => {
  await press("Chat");
  await page.keyboard.type("Help");
  assert.equal(await input.inputValue(), "Help");
});

test("only a move within the site goes unasked", {}, async (rig) => {
  const peer = await beginTurn(rig);
  peer.send(done("There", { actions: [{ kind: "navigate", url: "https://elsewhere.example/", label: "Elsewhere" }] }));
  await rig.press("Decline");
  await rig.say("Again");
  await peer.begin();
  peer.send(done("Here", { actions: [{ kind: "navigate", url: "/pricing", label: "Prices" }] }));
  await rig.page.waitForURL("**/pricing");
  await rig.sees("Opened");
});

const NAMED = { body: '<input aria-label="A" data-drawbridge-id="a"><input aria-label="B" data-drawbridge-id="a">' };
test("an id that the page chose goes to one element only", NAMED, async (rig) => {
  const peer = await beginTurn(rig);
  assert.equal(await peer.idOf("A"), "a");
  await rig.page.getByLabel("A", { exact: true }).evaluate((field) => field.replaceWith(field.cloneNode()));
  assert.equal((await peer.act({ op: "fill", target: "a", value: "x" })).results[0].reason, "not_found");
});

const CLOSED = { ...FORM, attributes: 'data-readable="false" data-actionable="no"' };
test("a page that is not offered is neither read nor touched", CLOSED, async ({ site, say }) => {
  await say("Go");
  const peer = await site.nextPeer();
  assert.equal((await peer.begin()).page, undefined);
  assert.deepEqual(await peer.scan(), []);
  assert.equal((await peer.act({ op: "fill", target: "any", value: "x" })).results[0].reason, "disabled");
});

test("steps are listed, the widget is not, and the visitor keeps the focus", FORM, async (rig) => {
  const peer = await beginTurn(rig);
  await rig.input.fill("A private draft");
  assert.doesNotMatch(JSON.stringify(await peer.scan()), /draft|Assistant|Go/);
  await peer.act({ op: "fill", target: await peer.idOf("Name"), value: "Ada" }, { op: "click", target: "gone" });
  await rig.sees("It is not on the page.");
  assert.equal((await rig.texts(".steps li"))[0], "Done: Fill in “Name”");
  await rig.page.keyboard.type("!");
  assert.deepEqual(
    [await rig.input.inputValue(), await rig.page.getByLabel("Name").inputValue()],
    ["A private draft!", "Ada"],
  );
});
