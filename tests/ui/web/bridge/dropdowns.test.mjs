import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./suite.mjs";

const SCRIPT = readFileSync(new URL("dropdown.page.js", import.meta.url));
const cities = (count, stride = 1) => Array.from({ length: count }, (_, n) => `City ${(n * stride) % count}`);

const openDropdown = (habits, before = "") =>
  open(`<body><script src="d.js"></script><script>dropdown(${JSON.stringify(habits)})</script>${before}`, {
    more: { "/d.js": SCRIPT },
  });

for (const [name, habits, wanted] of [
  ["opens on a click", { items: cities(20) }, "City 1"],
  ["opens as the pointer goes down", { items: cities(20), opensOn: "pointerdown" }, "City 19"],
  ["opens only by keyboard", { items: cities(3), opensOn: "keydown" }, "City 2"],
  ["has options with no role", { items: cities(3), hasRoles: false }, "City 2"],
  ["asks a server as one types", { items: cities(500), searchDelay: 400 }, "City 42"],
  ["draws a few of 10,000 sorted rows", { items: cities(10_000), isVirtual: true }, "City 8765"],
  ["draws a few of its unsorted rows", { items: cities(150, 37), isVirtual: true, hasRoles: false }, "City 99"],
]) {
  test(`select is one step on a dropdown that ${name}`, async () => {
    const visit = await openDropdown(habits);
    const done = await visit.act([{ op: "select", target: (await visit.find("City")).id, value: wanted }]);
    assert.deepEqual([done.results[0].ok, done.results[0].value, await visit.page.title()], [true, wanted, wanted]);
    assert.deepEqual([done.added, done.removed], [[], []]);
  });
}

test("a missing option closes the dropdown and reports those that it has", async () => {
  const visit = await openDropdown({ items: cities(2) });
  const { reason, options } = await visit.step("select", "City", { value: "Atlantis" });
  assert.deepEqual([reason, options], ["no_such_option", cities(2)]);
  assert.equal((await visit.scan()).length, 1);
});

test("a choice that does not hold is rejected", async () => {
  const visit = await openDropdown({ items: cities(2), isStuck: true });
  assert.equal((await visit.step("select", "City", { value: "City 1" })).reason, "rejected");
});

test("a multiple choice is added to, and never undone", async () => {
  const visit = await openDropdown({ items: cities(3), isMultiple: true });
  for (const value of ["City 0", "City 2", "City 0"]) await visit.step("select", "City", { value });
  assert.equal((await visit.find("City")).value, "City 0, City 2");
});

test("an option of the same name elsewhere on the page is left alone", async () => {
  const other = `<div role="listbox" aria-label="Other" style="margin-top:300px" onclick="this.remove()"><div role="option">City 1</div></div>`;
  const visit = await openDropdown({ items: cities(2) }, other);
  assert.equal((await visit.step("select", "City", { value: "City 1" })).ok, true);
  assert.deepEqual((await visit.find("Other")).options, ["City 1"]);
});

test("a read-only date field opens its calendar on a click", async () => {
  const visit = await open(`<input id="day" aria-label="Day" readonly onclick="days.hidden = false">
    <div id="days" hidden><span style="cursor:pointer" aria-label="9 March" onclick="day.value = '2030-03-09'">9</span></div>`);
  await visit.act([
    { op: "click", target: (await visit.find("Day")).id },
    { op: "click", target: "$new" },
  ]);
  assert.equal((await visit.find("Day")).value, "2030-03-09");
});

test("a calendar that a fill has opened is closed again", async () => {
  const visit = await open(`<input aria-label="Day" onfocus="days.hidden = false">
    <div id="days" hidden style="position:absolute"><button>14</button><button>15</button><button>16</button></div>
    <script>document.onmousedown = () => (days.hidden = true)</script>`);
  const done = await visit.act([{ op: "fill", target: (await visit.find("Day")).id, value: "2030-03-09" }]);
  assert.deepEqual([done.results[0].ok, done.added], [true, []]);
});
