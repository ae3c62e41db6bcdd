// The search box, History, the report and the CSV.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { eventually } from "../widget/rig.mjs";
import { deskTests, PHONE, WIDE } from "./rig.mjs";

const test = deskTests();

async function endTwoAndLeaveTwo(office) {
  const approved = await office.ask("refund", "Ірина");
  await office.colleagueDecides(approved, { type: "approve" });
  await approved.answer();
  await office.colleagueDecides(await office.ask("a note", "visitor-2"), { type: "reject" });
  await office.ask("refund", "visitor-3");
  await office.ask("another note", "visitor-4");
  return approved;
}

const tabNamed = (tab, name) => tab.page.getByRole("tab", { name, exact: true });
const openHistory = (tab) => tab.hit(tab.page.getByRole("tab", { name: "History" }));

for (const [where, device] of Object.entries({ "on a wide screen": WIDE, "on a phone": PHONE })) {
  test(`one box searches Waiting and History ${where}`, async (office) => {
    await endTwoAndLeaveTwo(office);
    const tab = await office.signIn(device);
    const search = tab.page.getByRole("searchbox");
    await search.fill("REFUND");
    await tabNamed(tab, "Waiting 1").waitFor();
    await tabNamed(tab, "History 1").waitFor();
    await office.ask("refund", "visitor-5");
    await tab.hasRows(2);

    await search.fill("ірина");
    await tabNamed(tab, "Waiting 0").waitFor();
    await tab.hit(tabNamed(tab, "History 1"));
    assert.match(
      await tab.rows.textContent(),
      /Refund an order.*1042 · 49.10 EUR.*unverified Ірина.*Approved by lead-2/,
    );
    await tab.open("Refund");
    await tab.sees("The tool ran and succeeded.");
  });

  test(`the report adds up a period's money ${where}`, async (office) => {
    await endTwoAndLeaveTwo(office);
    const tab = await office.signIn(device);
    await openHistory(tab);
    await tab.press("Report");
    const byPerson = tab.page.getByRole("table", { name: "By person" });
    assert.match(await byPerson.textContent(), /lead-2Requests2.*Carried out49.10? EUR/);
    await tab.page.getByLabel("Add up").selectOption({ label: "Nothing" });
    await eventually(async () => !(await byPerson.textContent()).includes("EUR"));
  });
}

test("the period narrows History and its report", async (office) => {
  await endTwoAndLeaveTwo(office);
  const tab = await office.signIn();
  await openHistory(tab);
  await tab.page.getByLabel("Period").selectOption({ label: "Last month" });
  await tabNamed(tab, "History 0").waitFor();
  await tab.sees("widen the period");
  await tab.press("Report");
  await tab.sees("Nothing was found in this period.");
  await tab.page.getByLabel("Period").selectOption({ label: "Between two dates" });
  await tab.page.getByLabel("First day").fill("2020-01-01");
  await tabNamed(tab, "History 2").waitFor();
  await tab.sees("By person");
});

test("the CSV is the file that the command prints", async (office) => {
  await endTwoAndLeaveTwo(office);
  const tab = await office.signIn();
  await openHistory(tab);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Export CSV")]);
  const saved = readFileSync(await download.path(), "utf8");
  assert.ok(saved.startsWith("\uFEFF"));
  assert.equal(saved.trim(), office.server.run("audit", "--format", "csv"));
});

test("History reads on as it is scrolled, and takes in what ends meanwhile", async (office) => {
  const visitor = await office.server.connect("/ws");
  const last = await office.ask("the last");
  for (let count = 0; count < 130; count++) {
    visitor.send({ widget_key: "wk_test", message: `free ${count}.` });
    await eventually(() => visitor.frames.filter((frame) => frame.type === "done").length > count);
  }
  const tab = await office.signIn();
  await openHistory(tab);
  await tabNamed(tab, "History 130").waitFor();
  assert.ok((await tab.rows.count()) < 40, "only the rows in sight are in the page");
  await eventually(async () => {
    await tab.list.press("End");
    return tab.rows.getByText("free 0.").isVisible();
  });
  await office.colleagueDecides(last, { type: "reject" });
  await tabNamed(tab, "History 131").waitFor();
  await tab.rows.getByText("free 0.").waitFor();
  await tab.list.press("Home");
  await tab.request.getByText("the last").waitFor();
});

test("what is erased leaves the screen", async (office) => {
  const approved = await endTwoAndLeaveTwo(office);
  const tab = await office.signIn();
  await tab.page.getByRole("searchbox").fill("lead-2");
  await openHistory(tab);
  await tab.open("Ірина");
  await tab.page.locator(".conversation").getByText("Ірина").first().waitFor();
  office.server.run("forget", approved.conversation);
  await tab.sees("Its values were erased");
  await eventually(async () => !(await tab.page.locator("body").textContent()).includes("Ірина"));
});
