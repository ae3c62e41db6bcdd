import assert from "node:assert/strict";
import { test } from "node:test";
import { open, outline, reasons } from "./suite.mjs";

const SECRETS = [
  ["a password", `<input type="password" aria-label="A" value="SECRET-1">`],
  ["a card", `<input autocomplete="billing cc-number" aria-label="A" value="SECRET-1">`],
  ["a one-time code", `<input autocomplete="one-time-code" aria-label="A" value="SECRET-1">`],
  ["a card's month", `<select autocomplete="cc-exp-month" aria-label="A"><option>SECRET</select>`],
  ["a field drawn as dots", `<input style="-webkit-text-security:disc" aria-label="A" value="SECRET-1">`],
  ["a text field that stands in for a password", `<input name="user[password]" aria-label="A" value="SECRET-1">`],
  ...["card_number", "payment[card][number]", "cardNo", "ccnum", "creditCard", "CVV2", "card-cvc", "cardExpiry"].map(
    (name) => [`a field named ${name}`, `<input name="${name}" aria-label="A" value="SECRET-1">`],
  ),
  ["a field with a card's id", `<input type="tel" id="securityCode" aria-label="A" value="SECRET-1">`],
  ["a list named as a card's month", `<select name="cc_exp_month" aria-label="A"><option>SECRET</select>`],
  [
    "a marked part",
    `<div data-drawbridge-sensitive>SECRET <a href="/">SECRET</a><label>A <textarea>SECRET</textarea></label></div>`,
  ],
  [
    "an editor with a marked part",
    `<div contenteditable aria-label="A">Hi <b data-drawbridge-sensitive>SECRET</b></div>`,
  ],
  [
    "a field inside another's label",
    `<label for="b">B <input type="password" aria-label="A" value="SECRET-1"></label><input id="b">`,
  ],
  [
    "a value that the page repeats",
    `<input type="password" aria-label="A" value="SECRET-1"><p>You typed SECRET-1</p><input value="SECRET-1"><button>Copy SECRET-1</button>`,
  ],
  [
    "a message that quotes the value",
    `<input type="password" aria-label="A" value="SECRET-1" aria-invalid="true" aria-describedby="e"><p id="e">SECRET-1 is weak</p>`,
  ],
];

for (const [name, body] of SECRETS) {
  test(`${name} stays on the page`, async () => {
    const visit = await open(body);
    const field = await visit.find("A");
    assert.equal(field.sensitive, true);
    assert.equal(
      (await visit.step(field.kind === "select" ? "select" : "fill", "A", { value: "x" })).reason,
      "sensitive",
    );
    assert.doesNotMatch(visit.sent, /SECRET/);
  });
}

test("a password that was revealed before the first request stays sensitive", async () => {
  const visit = await open(`<input id="a" type="password" aria-label="Key" value="SECRET">`);
  await visit.page.$eval("#a", (input) => input.setAttribute("type", "text"));
  assert.equal((await visit.find("Key")).sensitive, true);
});

const REVEALABLE = `<input type=password aria-label=Key value=SECRET><button onclick=previousSibling.type='text'>Eye</button>`;
const IN_SHADOW = `<p id="host"></p><script>host.attachShadow({ mode: "open" }).innerHTML = "${REVEALABLE}"</script>`;

test("so does one in a shadow root that never had the focus", async () => {
  const visit = await open(IN_SHADOW);
  await visit.page.getByText("Eye", { exact: true }).click();
  assert.equal(await visit.page.getByLabel("Key").getAttribute("type"), "text");
  assert.equal((await visit.find("Key")).sensitive, true);
});

test("so do those in frames, whenever the frames were loaded", async () => {
  const frame = `<iframe src="/inner"></iframe>`;
  const visit = await open(frame, { more: { "/inner": REVEALABLE } });
  await visit.page.$eval(
    "body",
    (body, html) => {
      body.insertAdjacentHTML("beforeend", html);
      return new Promise((loaded) => body.lastChild.addEventListener("load", () => loaded()));
    },
    frame,
  );
  for (const inner of visit.page.mainFrame().childFrames()) await inner.getByText("Eye").click();
  const fields = (await visit.scan()).filter(({ label }) => label === "Key");
  assert.deepEqual(
    fields.map(({ type, sensitive }) => [type, sensitive]),
    [
      [undefined, true],
      [undefined, true],
    ],
  );
});

test("a card's number is blanked however the page groups it", async () => {
  const visit = await open(
    `<input autocomplete="cc-number" aria-label="Card" value="4000123412341234"><p>No. 4000 1234 1234 1234</p>`,
  );
  assert.deepEqual(outline(await visit.scan()), ["input:Card", "text:No. •••"]);
});

test("a card's details are known by their labels too, and names that only look like theirs are not", async () => {
  const lookalikes = ["card_note", "acc_number", "card_expenses"].map((name) => `<input name="${name}">`).join("");
  const visit = await open(`<label>Card number * <input></label><input type="number" aria-label="CVC">${lookalikes}
    <input type="checkbox" name="save_credit_card"><select name="credit_card_type"><option>Visa</select>`);
  const sensitive = (await visit.scan()).filter((element) => element.sensitive);
  assert.deepEqual(outline(sensitive), ["input:Card number *", "input:CVC"]);
});

test("a dropdown that only turns autofill off is not sensitive", async () => {
  const visit = await open(`<input role="combobox" autocomplete="new-password" aria-label="City">`);
  assert.equal((await visit.find("City")).sensitive, undefined);
});

test("nothing ignored is listed, lends a name, or is touched", async () => {
  const visit = await open(`<h2 id="h" data-drawbridge-ignore>SECRET</h2><input aria-labelledby="h">
    <section><h2><span data-drawbridge-ignore>SECRET</span></h2><button>Hi <i data-drawbridge-ignore>SECRET</i></button></section>
    <p id="later"><input aria-label="Later"></p>`);
  const { id } = await visit.find("Later");
  await visit.page.$eval("#later", (part) => part.setAttribute("data-drawbridge-ignore", ""));
  assert.deepEqual(reasons(await visit.act([{ op: "fill", target: id, value: "x" }])), ["not_found"]);
  assert.doesNotMatch(visit.sent, /SECRET/);
});

test("a picture's blanks take in what is behind a dialog or ignored", async () => {
  const visit =
    await open(`<div aria-hidden="true"><input type="password"></div><p data-drawbridge-sensitive>Balance</p><input>
    <div data-drawbridge-ignore><input autocomplete="cc-csc"></div><dialog id="d">Hi</dialog><script>d.showModal()</script>`);
  assert.equal((await visit.run("bridge.sensitiveBoxes()")).length, 3);
});

test("exactly what would submit a form is marked", async () => {
  const custom = (type, words) =>
    `<x-button type="${type}"><template shadowrootmode="open"><button><slot></slot></button></template>${words}</x-button>`;
  const visit =
    await open(`<form id="f"><button>Yes 1</button><input type="submit" value="Yes 2"><input type="image" alt="Yes 3">
    <button type="button">No</button><button type="reset">No</button><a href="/">No</a>${custom("submit", "Yes 4")}${custom("button", "No")}</form>
    <button form="f">Yes 5</button><button>No</button><a href="/" data-drawbridge-submit>Yes 6</a>`);
  const marked = (await visit.scan()).filter((element) => element.submit).map(({ label }) => label);
  assert.deepEqual(marked, ["Yes 1", "Yes 2", "Yes 3", "Yes 4", "Yes 5", "Yes 6"]);
});

const FORM = `<form onsubmit="document.body.append('Sent'); return false"><button>Pay</button></form>`;

for (const [own, requested, step, accepted] of [
  ["auto", "auto", "ok", "ok"],
  ["auto", null, "ok", "ok"],
  ["auto", "whatever", "submit_blocked", "ok"],
  ["confirm", "auto", "submit_blocked", "ok"],
  ["never", "auto", "submit_blocked", "submit_blocked"],
]) {
  test(`with the page's policy ${own} and the request's ${requested}, a submit is ${step}`, async () => {
    const visit = await open(FORM, { options: `{ submitPolicy: "${own}" }` });
    const { id } = await visit.find("Pay");
    assert.deepEqual(reasons(await visit.act([{ op: "click", target: id }], requested)), [step]);
    assert.equal((await visit.run(`bridge.acceptPress("${id}")`)).reason ?? "ok", accepted);
    const sends = [step, accepted].filter((result) => result === "ok").length;
    assert.equal((await visit.page.innerText("body")).split("Sent").length - 1, sends);
  });
}

for (const world of ["isolated", "page"]) {
  for (const [method, call] of [
    ["post", "requestSubmit"],
    ["post", "submit"],
    ["get", "submit"],
  ]) {
    test(`a ${method} by ${call}() in a change handler is stopped, in the ${world} world`, async () => {
      const visit = await open(
        `<form method="${method}" action="/sent"><select aria-label="A" onchange="form.${call}()"><option>1<option>2</select></form>`,
        { world },
      );
      assert.equal((await visit.step("select", "A", { value: "2" })).reason, "submit_blocked");
      assert.deepEqual(
        visit.requests.filter((request) => request.includes("sent")),
        [],
      );
    });
  }
}

const BUY = `id="buy" onclick="document.title = 'Bought'"`;
const RELAY = `<button onclick="buy.click()">Next</button>`;

for (const [name, marked, world] of [
  ["a marked button", `<button ${BUY} data-drawbridge-submit>Buy</button>`, "isolated"],
  ["a hidden marked element", `<div ${BUY} data-drawbridge-submit hidden></div>`, "page"],
  ["a link in a marked part", `<p data-drawbridge-submit><a href="#"><b ${BUY}>Buy</b></a></p>`, "page"],
]) {
  test(`a script's click on ${name} is stopped, unless the policy is auto`, async () => {
    const visit = await open(RELAY + marked, { world });
    for (const policy of ["confirm", "never"]) {
      assert.equal((await visit.step("click", "Next", {}, policy)).reason, "submit_blocked");
      assert.equal(await visit.page.title(), "Test");
    }
    assert.equal((await visit.step("click", "Next", {}, "auto")).ok, true);
    assert.equal(await visit.page.title(), "Bought");
  });
}

test("the fields of a marked part stay usable, and the visitor's own click gets through", async () => {
  const visit = await open(`${RELAY}<button onclick="gift.click()">Wrap</button><div data-drawbridge-submit>
    <input type="checkbox" id="gift" aria-label="Gift"><button ${BUY}>Buy</button>
    <div role="listbox" aria-label="Size"><div role="option" onclick="this.ariaSelected = true">S</div></div></div>`);
  assert.equal((await visit.step("click", "Wrap")).ok, true);
  assert.equal((await visit.find("Gift")).checked, true);
  assert.equal((await visit.step("select", "Size", { value: "S" })).ok, true);
  await visit.page.getByText("Next").click();
  assert.equal(await visit.page.title(), "Bought");
});

test("a submit that comes after the reply is stopped, but the visitor's own is not", async () => {
  const late = `<input aria-label="A" onchange="setTimeout(() => { form.requestSubmit(); document.title = 'Tried'; }, 200)">`;
  const visit = await open(FORM.replace("<button>", `${late}<button>`));
  await visit.step("fill", "A", { value: "x" });
  await visit.page.waitForFunction(() => document.title === "Tried");
  assert.doesNotMatch(await visit.page.innerText("body"), /Sent/);
  await visit.page.click("button");
  assert.match(await visit.page.innerText("body"), /Sent/);
});

test("a press never lands on another control that lies in the middle of its target", async () => {
  const visit =
    await open(`<div role="button" aria-label="Card" style="display:inline-block" onclick="append('Opened')">
    <button data-drawbridge-submit onclick="document.title = 'Bought'">Buy</button></div>`);
  await visit.step("click", "Card");
  assert.equal(await visit.page.title(), "Test");
});

test("the bridge works under a strict content security policy", async () => {
  const policy = "default-src 'none'; require-trusted-types-for 'script'";
  const head = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const visit = await open(`<input aria-label="Name">`, { head, world: "page" });
  assert.equal((await visit.step("fill", "Name", { value: "Ada" })).value, "Ada");
});
