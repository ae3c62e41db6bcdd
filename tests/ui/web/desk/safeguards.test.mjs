// The five ways in which approval prompts are known to go wrong, by mouse, key and touch.

import assert from "node:assert/strict";
import { eventually } from "../widget/rig.mjs";
import { deskTests, PHONE, WIDE } from "./rig.mjs";

const test = deskTests();
const DEVICES = { "with a mouse": WIDE, "by touch": PHONE };
/** A tablet shows the next request in place of the one that was decided, under the finger. */
const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
const PAST_THE_GUARD_MS = 1000;

/** Counts the decisions that a tab has sent. It first takes the request, so that any frame before that has gone out. */
function watchDecisions() {
  const sent = [];
  const prepare = (page) =>
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(payload))));
  async function count(tab) {
    const before = sent.length;
    await tab.page.evaluate(() => [...document.querySelectorAll(".team-buttons button")].at(0).click());
    await eventually(() => sent.slice(before).some((frame) => frame.type === "hand_over"));
    return sent.filter((frame) => frame.type === "decide").length;
  }
  return { prepare, count };
}

async function touch(tab, type, ...points) {
  tab.devTools ??= await tab.page.context().newCDPSession(tab.page);
  await tab.devTools.send("Input.dispatchTouchEvent", { type, touchPoints: points });
}

const valuesOfRows = (tab) => tab.rows.locator(".values").allTextContents();

// 1. A prompt takes the focus, and a key or a tap that was meant for something else approves it.

test("a new request takes no focus, and keys meant for the search box decide nothing", async (office) => {
  const decisions = watchDecisions();
  const tab = await office.signIn(WIDE, decisions);
  const search = tab.page.getByRole("searchbox");
  await search.focus();
  await office.ask("refund");
  await tab.waitOutGuard();
  assert.ok(await search.evaluate((box) => box === document.activeElement));
  for (const key of ["Space", "Control+Enter", "Alt+a", "Enter", "Enter", "Space"]) await tab.page.keyboard.press(key);
  assert.equal(await decisions.count(tab), 0);
});

for (const [how, device] of Object.entries({ ...DEVICES, "on a tablet": TABLET })) {
  test(`a request that has only just appeared ignores input ${how}`, async (office) => {
    const decisions = watchDecisions();
    const tab = await office.signIn(device, { ...decisions, fakesTime: true });
    await office.ask("first");
    const second = await office.ask("second");
    await tab.hasRows(2);
    await tab.stopTime();
    await tab.open("second");
    await tab.request.getByText("second").waitFor();
    const { x, y } = await tab.middleOf(tab.button("Approve"));
    await (device.hasTouch ? tab.page.touchscreen.tap(x, y) : tab.page.mouse.click(x, y));
    await tab.page.keyboard.press("Alt+a");
    assert.equal(await decisions.count(tab), 0);

    await tab.page.clock.resume();
    await tab.press("Approve");
    assert.equal(await second.answer(), "saved");
  });
}

test("a focused button, and a key that is held down, do not carry over to the next request", async (office) => {
  const decisions = watchDecisions();
  const tab = await office.signIn(WIDE, decisions);
  for (const text of ["first", "second", "third"]) await office.ask(text);
  await tab.waitOutGuard();
  await tab.button("Approve").focus();
  await tab.page.keyboard.press("Space");
  await tab.request.getByText("second").waitFor();
  await tab.waitOutGuard();
  for (const key of ["Space", "Enter"]) await tab.page.keyboard.press(key);
  assert.equal(await decisions.count(tab), 1);

  await tab.page.keyboard.down("Alt");
  await tab.page.keyboard.down("a");
  await tab.request.getByText("third").waitFor();
  await tab.waitOutGuard();
  await tab.page.keyboard.down("a");
  assert.equal(await decisions.count(tab), 2);
});

test("a message from the visitor holds the buttons for a moment, and leaves them where they are", async (office) => {
  const decisions = watchDecisions();
  const tab = await office.signIn(PHONE, { ...decisions, fakesTime: true });
  const asked = await office.ask("refund");
  await tab.open("Refund");
  await tab.waitOutGuard();
  const place = await tab.middleOf(tab.button("Approve"));
  await tab.stopTime();
  asked.write("No, wait!");
  await eventually(async () => {
    await tab.passTime(20);
    return tab.page.locator(".unread").getByText("No, wait!").isVisible();
  });
  assert.deepEqual(await tab.middleOf(tab.button("Approve")), place);
  await tab.page.touchscreen.tap(place.x, place.y);
  assert.equal(await decisions.count(tab), 0);
});

// 2. The second half of a double click decides the next request, or the list reorders under the pointer.

test("the second half of a double click decides nothing, however late it comes", async (office) => {
  const decisions = watchDecisions();
  const tab = await office.signIn(WIDE, decisions);
  for (const text of ["first", "second"]) await office.ask(text);
  await tab.press("Approve");
  await tab.request.getByText("second").waitFor();
  await tab.waitOutGuard();
  await tab.page.mouse.down({ clickCount: 2 });
  await tab.page.mouse.up({ clickCount: 2 });
  assert.equal(await decisions.count(tab), 1);
});

for (const [how, device] of Object.entries({ "of the mouse": WIDE, "of a finger": TABLET })) {
  test(`a press ${how} that began on one request does not decide the next`, async (office) => {
    const decisions = watchDecisions();
    const tab = await office.signIn(device, { ...decisions, fakesTime: true });
    for (const text of ["first", "second"]) await office.ask(text);
    await tab.hasRows(2);
    await tab.waitOutGuard();
    const place = await tab.middleOf(tab.button("Approve"));
    await tab.stopTime();
    await tab.open("second");
    await tab.request.getByText("second").waitFor();
    await tab.page.mouse.move(place.x, place.y);
    await (device.hasTouch ? touch(tab, "touchStart", place) : tab.page.mouse.down());
    await tab.passTime(PAST_THE_GUARD_MS);
    await (device.hasTouch ? touch(tab, "touchEnd") : tab.page.mouse.up());
    assert.equal(await decisions.count(tab), 0);
  });
}

test("a double tap decides one request, and a double tap on Reject does not confirm it", async (office) => {
  const decisions = watchDecisions();
  const tab = await office.signIn(TABLET, { ...decisions, fakesTime: true });
  for (const text of ["first", "second"]) await office.ask(text);
  await tab.hasRows(2);
  await tab.waitOutGuard();
  const { x, y } = await tab.middleOf(tab.button("Approve"));
  await tab.stopTime();
  await tab.page.touchscreen.tap(x, y);
  await tab.request.getByText("second").waitFor();
  await tab.page.touchscreen.tap(x, y);
  assert.equal(await decisions.count(tab), 1);

  await tab.passTime(PAST_THE_GUARD_MS);
  await tab.press("Reject");
  const confirm = await tab.middleOf(tab.button("Reject it"));
  await tab.page.touchscreen.tap(confirm.x, confirm.y);
  assert.equal(await decisions.count(tab), 1);
});

for (const [how, device] of Object.entries({ "the pointer": WIDE, "a finger": PHONE })) {
  test(`no row moves or leaves under ${how}`, async (office) => {
    const tab = await office.signIn(device, { fakesTime: true });
    await tab.page.getByLabel("Order of the queue").selectOption("newest");
    await office.ask("one");
    await tab.hasRows(1);
    const two = await office.ask("two");
    await office.ask("three");
    await tab.hasRows(3);
    assert.deepEqual(await valuesOfRows(tab), ["three", "two", "one"]);

    await tab.stopTime();
    const place = await tab.middleOf(tab.rows.last());
    await (device.hasTouch ? touch(tab, "touchStart", place) : tab.page.mouse.move(place.x, place.y));
    await office.colleagueDecides(two, { type: "reject" });
    await office.ask("four");
    await eventually(async () => {
      await tab.passTime(20);
      return (await tab.rows.count()) === 4;
    });
    assert.deepEqual(await valuesOfRows(tab), ["three", "two", "one", "four"]);
    assert.match(await tab.rows.nth(1).textContent(), /Rejected by lead-2/);

    await (device.hasTouch ? touch(tab, "touchCancel") : tab.page.mouse.move(900, 400));
    await tab.passTime(4000);
    await tab.hasRows(3);
    assert.deepEqual(await valuesOfRows(tab), ["four", "three", "one"]);
  });
}

test("a tap on a row that has only just moved there opens nothing", async (office) => {
  const tab = await office.signIn(PHONE, { fakesTime: true });
  const first = await office.ask("one");
  await office.ask("two");
  await tab.hasRows(2);
  const { x, y } = await tab.middleOf(tab.rows.first());
  await tab.stopTime();
  await office.colleagueDecides(first, { type: "reject" });
  await eventually(async () => {
    await tab.passTime(20);
    return (await tab.rows.count()) === 1;
  });
  await tab.page.touchscreen.tap(x, y);
  assert.equal(await tab.list.isVisible(), true);

  await tab.page.clock.resume();
  await tab.passTime(PAST_THE_GUARD_MS);
  await tab.page.touchscreen.tap(x, y + 30);
  await tab.request.getByText("two").waitFor();
});

// 3. The end of a long value is cut off, or hidden by characters that cannot be seen.

for (const [how, device] of Object.entries(DEVICES)) {
  test(`all of a long value is shown, with a warning until its end is, ${how}`, async (office) => {
    const text = `${"x".repeat(1500)}${"\n".repeat(40)}; <b>erase</b> everything`;
    await office.ask(text);
    const tab = await office.signIn(device);
    await tab.open("Save a note");
    const value = tab.request.locator("dd .revealed");
    assert.equal(await value.textContent(), text);
    assert.ok(await value.evaluate((node) => node.scrollWidth <= node.clientWidth));
    await tab.sees("The values go on below");

    for (let page = 0; page < 10; page++) await tab.page.keyboard.press("Alt+ArrowDown");
    await tab.seesNo("The values go on below");
  });
}

test("the parts of a huge value hold every character, and the last scrolls to its end", async (office) => {
  const padding = `huge\n\n${"🙂x".repeat(10_000)}`;
  await office.ask(padding);
  const tab = await office.signIn(PHONE);
  await tab.open("Save a note");
  await tab.sees("Part 1 of 3");
  await tab.sees("changes the direction");
  const box = tab.request.getByRole("group", { name: "Text" });
  let read = await box.textContent();
  while (await tab.button("Next part").isEnabled()) {
    await tab.button("Next part").press("Enter");
    read += await box.textContent();
  }
  assert.equal(read, `${padding.repeat(3)}U+202Eerase everything`);
  await box.press("End");
  await eventually(() => box.evaluate((node) => node.scrollHeight - node.scrollTop - node.clientHeight < 2));
});

test("hidden characters are shown in the list, the values, the written form and the edit form", async (office) => {
  await office.ask("a\u202Etxt.exe\u200B");
  const tab = await office.signIn();
  assert.equal(await tab.rows.locator(".values").textContent(), "a[U+202E]txt.exe[U+200B]");
  await tab.sees("changes the direction");
  assert.deepEqual(await tab.request.locator("mark").allTextContents(), ["U+202E", "U+200B"]);
  assert.doesNotMatch(await tab.page.locator("body").textContent(), /[\u202E\u200B]/);
  await tab.press("Show as written");
  await tab.sees(/a\\u202Etxt\.exe\\u200B/i);
  await tab.press("Edit");
  assert.equal(await tab.page.getByLabel("Text").inputValue(), "a[U+202E]txt.exe[U+200B]");
});

test("no value of a table is out of sight on a phone", async (office) => {
  await office.ask("again");
  const tab = await office.signIn({ ...PHONE, viewport: { width: 320, height: 640 } });
  await tab.open("Place an order");
  const cells = await tab.request
    .locator("tbody td")
    .evaluateAll((all) => all.map((cell) => cell.getBoundingClientRect().right));
  assert.equal(cells.length, 8);
  assert.ok(cells.every((right) => right <= 320));
});

// 4. Editing turns numbers and booleans into strings.

/** As text, as JSON.parse would round the id. */
const argumentsRun = (office) => /"args_run":(\{.*?\})/.exec(office.server.run("audit"))[1];

for (const [how, device] of Object.entries(DEVICES)) {
  test(`editing keeps types and digits ${how}`, async (office) => {
    const asked = await office.ask("refund");
    const tab = await office.signIn(device);
    await tab.open("Refund");
    await tab.press("Edit");
    const field = (name) => tab.request.getByLabel(name, { exact: true });
    const problem = tab.request.locator(".review").getByRole("alert");
    for (const wrong of ["five", '"5"', "90000001"]) {
      await field("Amount").fill(wrong);
      await problem.getByText(/amount/i).waitFor();
      assert.equal(await tab.button("Run with changes").isEnabled(), false);
      await field("Amount").fill("49.10");
      await tab.sees("Nothing yet.");
    }
    await field("Amount").fill("5.50");
    await field("Order").fill("77");
    await field("Notify").selectOption({ label: "Yes" });
    await field("Speed").selectOption({ label: "2" });
    await tab.sees("Speed: added, as 2");
    assert.equal(
      await field("What changed").textContent(),
      "Order: 1042 → 77\nAmount: 49.10 EUR → 5.50 EUR\nNotify: No → Yes\nSpeed: added, as 2",
    );
    await tab.press("Run with changes");
    assert.equal(await asked.answer(), "refunded 5.50");
    assert.equal(
      argumentsRun(office),
      '{"order":"77","amount":5.50,"currency":"EUR","id":9007199254740993,"notify":true,"speed":2}',
    );
  });
}

test("editing by key reads a number in the desk's language, and the written form keeps what was typed", async (office) => {
  const asked = await office.ask("refund");
  const tab = await office.signIn({ ...WIDE, locale: "uk" });
  await tab.waitOutGuard("Схвалити");
  await tab.page.keyboard.press("Alt+e");
  await tab.request.getByLabel("Amount").fill("25,50");
  await tab.request.locator(".editor .link").click();
  const written = tab.request.locator("textarea.written");
  assert.match(await written.inputValue(), /"amount": 25\.50/);
  await written.fill((await written.inputValue()).replace('"1042"', "1042"));
  await tab.sees(/Order: “1042” → 1\s042/);
  await tab.page.keyboard.press("Control+Enter");
  assert.equal(await asked.answer(), "refunded 25.50");
  assert.match(argumentsRun(office), /^\{"order":1042,"amount":25.50,"currency":"EUR","id":9007199254740993,/);
});

// 5. A request that was decided elsewhere, or timed out, still looks live.

const ENDINGS = {
  "Rejected by lead-2": (office, asked) => office.colleagueDecides(asked, { type: "reject" }),
  "Withdrawn: the visitor left": (_, asked) => asked.socket.close(),
  "Timed out": () => {},
};
for (const [how, device] of Object.entries(DEVICES)) {
  for (const [words, end] of Object.entries(ENDINGS)) {
    test(`a request that has ended does not look live ${how}: ${words}`, async (office) => {
      const timesOut = words === "Timed out";
      const tab = await office.signIn(device);
      const asked = await office.ask(timesOut ? "hurry" : "note this");
      await tab.open(timesOut ? "Hold a parcel" : "Save a note");
      if (!timesOut) await tab.press("Reply");
      await end(office, asked);

      await tab.request.getByText(words).waitFor();
      for (const name of ["Approve", "Send reply", "Take it"]) assert.equal(await tab.button(name).count(), 0);
      assert.doesNotMatch(await tab.request.innerText(), /is asking|\d left/);
      await tab.press("Continue");
      await tab.sees("Nothing is waiting");
    });
  }
}

test("a stale screen says so, decides nothing, and keeps what was typed", async (office) => {
  await office.ask("refund");
  const tab = await office.signIn(PHONE);
  await tab.open("Refund");
  await tab.press("Reject");
  await tab.request.getByRole("textbox").fill("Not this one");
  await office.server.kill();
  await tab.sees("may be out of date");
  assert.equal(await tab.button("Reject it").isEnabled(), false);

  await office.server.start();
  await office.connectColleague();
  await tab.seesNo("may be out of date");
  await tab.press("Reject it");
  assert.equal((await office.colleague.find("ended")).record.message, "Not this one");
});
