// What an operator does with a request, alone and with colleagues.

import assert from "node:assert/strict";
import { eventually } from "../widget/rig.mjs";
import { deskTests, PHONE, WIDE } from "./rig.mjs";

const test = deskTests();

for (const [where, device] of Object.entries({ "on a wide screen": WIDE, "on a phone": PHONE })) {
  test(`rejects with a saved reason, and replies, ${where}`, async (office) => {
    const first = await office.ask("refund");
    const second = await office.ask("Can we ship to a locker?");
    const tab = await office.signIn(device);
    await tab.open("1042 · 49.10 EUR");
    await tab.press("Reject");
    await tab.press("The return period is over.");
    await tab.press("Reject it");
    assert.match(await first.answer(), /^refused: .*The return period is over\./);
    await tab.sees("Refund an order: Rejected by operator-1");

    await tab.open("locker");
    await tab.press("Reply");
    assert.equal(await tab.button("Send reply").isEnabled(), false);
    await tab.request.getByRole("textbox").fill("Yes, we can.");
    await tab.press("Send reply");
    assert.equal(await second.answer(), "Yes, we can.");
    await tab.sees("Nothing is waiting");
  });

  test(`writes to the visitor, and sees the reply, ${where}`, async (office) => {
    const asked = await office.ask("refund");
    const tab = await office.signIn(device);
    await tab.open("Refund");
    if (device === PHONE) await tab.hit(tab.page.getByRole("tab", { name: "Conversation" }));
    const box = tab.page.getByLabel("Write to the visitor");
    await box.fill("Can you send a photo?");
    await tab.press("Send");
    await asked.find("token", ({ text }) => text.includes("Can you send a photo?"));
    asked.write("Here it is");
    const log = tab.page.getByRole("group", { name: "Messages", exact: true });
    await log.getByText("Here it is").waitFor();
    assert.match(await log.textContent(), /operator-1, to the visitor.*Can you send a photo\?.*Here it is/);
    assert.equal(await box.inputValue(), "");

    if (device === PHONE) await tab.hit(tab.page.getByRole("tab", { name: "Request" }));
    await tab.sees("The visitor has written again");
    await tab.press("Approve");
    assert.equal(await asked.answer().then((answer) => answer.endsWith("refunded 49.10")), true);
  });

  test(`a failed call is prominent until someone has seen it, ${where}`, async (office) => {
    await office.ask("cancel");
    const tab = await office.signIn(device);
    await tab.open("Cancel a subscription");
    await tab.press("Approve");
    await tab.page
      .getByRole("region", { name: "Failed calls" })
      .getByText("The billing service answered 503.")
      .waitFor();
    await tab.press("Failed, and not yet seen: 1");
    await tab.sees("What went wrong");
    await tab.press("Mark as seen");
    await tab.seesNo("Failed, and not yet seen");
    assert.equal((await office.records())[0].seen_by, "operator-1");
  });
}

test("after a decision the selection stays in its place", async (office) => {
  for (const text of ["one", "two", "three", "four"]) await office.ask(text);
  const tab = await office.signIn();
  const selected = tab.page.getByRole("listbox").getByRole("option", { selected: true });
  await tab.list.press("ArrowDown");
  await tab.list.press("ArrowDown");
  for (const [now, next] of [
    ["three", "four"],
    ["four", "two"],
  ]) {
    await tab.request.getByText(now, { exact: true }).waitFor();
    await tab.waitOutGuard();
    await tab.page.keyboard.press("Alt+a");
    await selected.getByText(next).waitFor();
  }
});

test("a text that was begun for one visitor does not go to another", async (office) => {
  for (const text of ["one", "two"]) await office.ask(text);
  const tab = await office.signIn();
  const box = tab.page.getByLabel("Write to the visitor");
  await box.fill("For the first");
  await tab.open("two");
  await eventually(async () => (await box.inputValue()) === "");
  await tab.open("one");
  await eventually(async () => (await box.inputValue()) === "For the first");
});

test("someone outside the group can only reject, and two leads must agree", async (office) => {
  const asked = await office.ask("large");
  const junior = await office.signIn();
  await junior.waitOutGuard("Reject");
  await junior.sees("12,500,000 VND");
  await junior.sees("Held by the rules “lead only” and “four eyes”.");
  for (const name of ["Approve", "Edit", "Reply"]) assert.equal(await junior.button(name).isEnabled(), false);

  const lead = await office.signIn(PHONE, { name: "lead-1", groups: ["lead"] });
  await lead.open("Refund");
  await junior.sees("Also looking at this: lead-1");
  await lead.press("Approve");
  await lead.sees("You have approved it. It now waits for a colleague.");
  assert.equal(await lead.button("Approve").isEnabled(), false);
  await junior.rows.getByText("1 of 2").waitFor();
  await office.colleagueDecides(asked, { type: "approve" });
  await lead.sees("Approved by lead-1 and lead-2");
});

test("a colleague's edit closes this one, and shows the new values", async (office) => {
  const asked = await office.ask("large");
  const tab = await office.signIn(WIDE, { name: "lead-1", groups: ["lead"] });
  await tab.press("Edit");
  await tab.request.getByLabel("Amount").fill("3000");
  await office.colleagueDecides(asked, { type: "edit", args: { order: "A-2077", amount: 9000, currency: "VND" } });
  await tab.sees("A colleague has changed the values.");
  await tab.request.getByText("9,000 VND").waitFor();
  await tab.press("Approve");
  assert.equal(await asked.answer(), "refunded 9000");
});

test("takes a request, lets go, hands it on and escalates it", async (office) => {
  const asked = await office.ask("refund");
  const tab = await office.signIn();
  await tab.press("Take it");
  await tab.sees("You have it");
  await tab.page.keyboard.press("Alt+t");
  await tab.sees("Nobody has taken it");

  await tab.press("Hand on…");
  await tab.page.getByLabel("A note that only colleagues see").fill("Please check the slip");
  await tab.press("Hand it on");
  await tab.sees("lead-2 has it");
  const { request } = await office.colleague.find("changed", (frame) => frame.request.assignee === "lead-2");
  assert.equal(request.handovers.at(-1).note, "Please check the slip");

  await tab.press("Escalate…");
  await tab.press("Escalate it");
  await tab.sees("You are outside the group");
  assert.equal((await office.colleagueDecides(asked, { type: "approve" })).type, "done");
});

test("an edit that the rules refuse says why, and keeps the form", async (office) => {
  await office.ask("refund");
  const tab = await office.signIn();
  await tab.press("Edit");
  await tab.request.getByLabel("Amount").fill("500");
  await tab.press("Run with changes");
  await tab.sees(/was not confirmed.*lead/);
  assert.equal(await tab.request.getByLabel("Amount").inputValue(), "500");
});

test("stops the agent, after asking", async (office) => {
  await office.ask("refund");
  const tab = await office.signIn();
  await tab.press("Stop the agent");
  await tab.press("Yes, stop it");
  await tab.request.getByText("Withdrawn: operator-1 stopped the agent").waitFor();
});

test("a phone's Back button leads to the list, where it was", async (office) => {
  for (let count = 0; count < 14; count++) await office.ask(`note ${count}.`);
  const tab = await office.signIn(PHONE);
  await tab.open("note 12.");
  const { names } = await office.colleague.find("viewers");
  assert.deepEqual(names, ["operator-1"]);
  await tab.page.goBack();
  await office.colleague.find("viewers", (frame) => frame.names.length === 0);
  const row = await tab.rows.filter({ hasText: "note 12." }).boundingBox();
  assert.ok(row.y > 0 && row.y < PHONE.viewport.height);
});
