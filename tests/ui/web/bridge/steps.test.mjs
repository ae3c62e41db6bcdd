import assert from "node:assert/strict";
import { test } from "node:test";
import { bundle } from "./rig.mjs";
import { open, outline, reasons } from "./suite.mjs";

const rewriting = (expression) => `<input aria-label="A" onchange="value = ${expression}">`;
const redrawing = (expression) =>
  `<p onchange="innerHTML = '<input aria-label=A value=' + ${expression} + '>'"><input aria-label="A" value="old"></p>`;
const KEYS_ONLY = `<input aria-label="A" onbeforeinput="return !event.data || event.data.length === 1">`;
const SLIDER = `<div role="slider" tabindex="0" aria-label="A" aria-valuenow="0"
  onkeydown="ariaValueNow = +ariaValueNow + (event.key === 'ArrowRight' ? 2 : -2)">o</div>`;

// Each row has a name, a page with a field "A", the value to fill, the reason, and the value afterwards.
const FILLS = [
  ["text", `<input aria-label="A" value="old">`, "Привіт 👋", undefined, "Привіт 👋"],
  ["nothing", `<input aria-label="A" value="old">`, "", undefined, ""],
  ["a number that is not a string", `<input aria-label="A" type="number">`, 3, undefined, "3"],
  ["a date", `<input aria-label="A" type="date">`, "2030-03-09", undefined, "2030-03-09"],
  ["the page's language", `<input aria-label="A">`, { de: "Hallo", en: "Hello" }, undefined, "Hello"],
  ["lines of an editor", `<div contenteditable aria-label="A"><p>old</p></div>`, "One\nTwo", undefined, "One\nTwo"],
  ["a slider", SLIDER, "8", undefined, "8"],
  ["a mask that takes only keys", KEYS_ONLY, "1234", undefined, "1234"],
  [
    "a mask that groups digits",
    rewriting("'+1 ' + value.replace(/(...)/, '($1) ')"),
    "5551234",
    undefined,
    "+1 (555) 1234",
  ],
  [
    "an amount",
    rewriting("(+value).toLocaleString('en', { minimumFractionDigits: 2 })"),
    "1234.5",
    undefined,
    "1,234.50",
  ],
  ["a date in words", rewriting("'March 9, 2030'"), "2030-03-09", undefined, "March 9, 2030"],
  ["an amount that loses its point", rewriting("value.replace('.', '')"), "1.5", "rejected", ""],
  ["an amount that is taken for cents", rewriting("value && (value / 100).toFixed(2)"), "150", "rejected", ""],
  ["letters in a number", `<input aria-label="A" type="number" value="1">`, "abc", "rejected", "1"],
  ["a date in another form", `<input aria-label="A" type="date">`, "9 March", "rejected", ""],
  ["too much", `<input aria-label="A" maxlength="3" value="ab">`, "abcd", "rejected", "ab"],
  ["a line break in an input", `<input aria-label="A">`, "a\nb", "rejected", ""],
  ["no value", `<input aria-label="A" value="old">`, null, "rejected", "old"],
  [
    "a value that is taken back",
    `<input aria-label="A" oninput="setTimeout(() => (value = '7'))" value="7">`,
    "x",
    "rejected",
    "7",
  ],
  [
    "a value that is taken back after a pause",
    `<input aria-label="A" oninput="setTimeout(() => (value = '7'), 200)" value="7">`,
    "x",
    "rejected",
    "7",
  ],
  [
    "a value that is cut",
    `<input aria-label="A" oninput="value = value.slice(0, 2)" value="ab">`,
    "xyz",
    "rejected",
    "ab",
  ],
  ["a field that is drawn anew with it", redrawing("event.target.value"), "new", undefined, "new"],
  ["a field that is drawn anew without it", redrawing("'old'"), "new", "rejected", "old"],
  ["a field that is drawn anew with the same", redrawing("'old'"), "old", undefined, "old"],
];

for (const [name, body, value, reason, after] of FILLS) {
  test(`fill with ${name} is ${reason ?? "done"}`, async () => {
    const result = await (await open(body)).step("fill", "A", { value });
    assert.deepEqual([result.reason, result.value], [reason, after]);
  });
}

test("a step that cannot be tried says why", async () => {
  const visit = await open(`<input aria-label="Name"><input aria-label="Fixed" readonly><button disabled>Off</button>
    <select aria-label="Size"><option>S<option disabled>L</select><input type="checkbox" aria-label="Stuck" onclick="return false">`);
  for (const [op, label, more, reason] of [
    ["toString", "Name", {}, "unknown_op"],
    ["click", "Name", {}, "wrong_kind"],
    ["fill", "Fixed", { value: "x" }, "disabled"],
    ["click", "Off", {}, "disabled"],
    ["select", "Size", { value: "s" }, "no_such_option"],
    ["select", "Size", { value: "L" }, "no_such_option"],
    ["check", "Stuck", { checked: "false" }, "rejected"],
    ["check", "Stuck", {}, "rejected"],
  ]) {
    assert.equal((await visit.step(op, label, more)).reason, reason, `${op} ${label}`);
  }
  assert.deepEqual(reasons(await visit.act("steps")), ["bad_request"]);
  assert.deepEqual(reasons(await visit.act([null, null])), ["unknown_op"]);
  assert.deepEqual(reasons(await visit.act(Array(41).fill({}))), ["too_many_steps"]);
});

test("select takes an option's label or its value", async () => {
  const visit = await open(`<select aria-label="To"><option>-<option value="ua">Ukraine<option value="pe">Peru</select>
    <div role="radiogroup" aria-label="Pay"><label><input type="radio" name="p" value="1">Card</label><label><input type="radio" name="p" value="2">Cash</label></div>`);
  for (const [label, value, shown] of [
    ["To", "ua", "Ukraine"],
    ["To", "Peru", "Peru"],
    ["Pay", "2", "Cash"],
    ["Pay", "Card", "Card"],
  ]) {
    assert.deepEqual((await visit.step("select", label, { value })).value, shown);
  }
});

test("an ARIA checkbox that wraps a native one takes its label and its click", async () => {
  const visit =
    await open(`<span role="checkbox"><input id="c" type="checkbox" onchange="parentNode.ariaChecked = checked"></span>
    <label for="c">Gift</label>`);
  assert.equal((await visit.step("check", "Gift")).ok, true);
});

test("a control that is drawn anew is judged by what the new one shows", async () => {
  const visit = await open(`<div id="app"></div><script>
    const state = { size: "S" };
    const draw = () => (app.innerHTML = \`<select aria-label="Lost choice" onchange="draw()"><option>A<option>B</select>
      <input type="checkbox" aria-label="Lost tick" onchange="draw()">
      <input type="checkbox" aria-label="Gift" \${state.gift ? "checked" : ""} onchange="state.gift = checked; draw()">
      <div role="combobox" aria-label="Size" onclick="state.open = true; draw()">\${state.size}</div>
      <div role="listbox" \${state.open ? "" : "hidden"} onclick="state.size = 'L'; state.open = false; draw()">
        <div role="option">L</div></div>\`);
    draw();</script>`);
  for (const [op, label, value, reason, after] of [
    ["select", "Lost choice", "B", "rejected", "A"],
    ["check", "Lost tick", undefined, "rejected", undefined],
    ["check", "Gift", undefined, undefined, undefined],
    ["select", "Size", "L", undefined, "L"],
  ]) {
    const result = await visit.step(op, label, { value });
    assert.deepEqual([result.reason, result.value], [reason, after], label);
  }
});

for (const checked of [true, false]) {
  test(`a box that is partly ticked becomes ${checked ? "ticked" : "clear"}`, async () => {
    const visit = await open(`<input id="a" type="checkbox" aria-label="Native"><script>a.indeterminate = true</script>
      <b id="b" role="checkbox" aria-checked="mixed" onclick="ariaChecked = ariaChecked !== 'true'">Custom</b>`);
    for (const label of ["Native", "Custom"]) assert.equal((await visit.step("check", label, { checked })).ok, true);
    const states = await visit.page.evaluate("[a.indeterminate, a.checked, b.ariaChecked]");
    assert.deepEqual(states, [false, checked, String(checked)]);
  });
}

test("a batch reaches new rows, stops at its first failure, and reports the net change", async () => {
  const visit = await open(`<ul data-drawbridge-list="items" id="items"></ul><button id="add">Add</button><script>
    add.onclick = () => items.insertAdjacentHTML("beforeend", '<li><input aria-label="Product"><button onclick="parentNode.remove()">Remove</button>');
    </script>`);
  const add = { op: "click", target: (await visit.find("Add")).id };
  const done = await visit.act([
    add,
    add,
    { op: "fill", target: "$new", value: "Mug" },
    { op: "click", target: "items[0].remove" },
    { op: "click", target: "items[1].remove" },
    add,
  ]);
  assert.deepEqual(reasons(done), ["ok", "ok", "ok", "ok", "not_found"]);
  assert.deepEqual(
    [done.stoppedAt, done.plannedSteps, done.pressed, done.rows],
    [4, 6, ["Add", "Add", "Remove"], { items: 1 }],
  );
  assert.deepEqual(outline(done.added), ["list:", "input:Product", "button:Remove"]);
  assert.equal(done.added[1].value, "Mug");
});

test("forty steps are all applied", async () => {
  const visit = await open("<input>".repeat(40));
  const done = await visit.act((await visit.scan()).map(({ id }) => ({ op: "fill", target: id, value: id })));
  assert.deepEqual(reasons(done), Array(40).fill("ok"));
});

for (const [name, meanwhile] of [
  ["no sign", ""],
  ["a word", "note.textContent = 'Soon';"],
  ["a notice", "note.textContent = 'Loading…';"],
  ["a busy mark", "note.textContent = 'Wait'; note.ariaBusy = true;"],
]) {
  test(`a click waits for a slow dialog that gives ${name}`, async () => {
    const visit =
      await open(`<button onclick="${meanwhile} setTimeout(() => d.showModal(), 500)">Edit</button><p id="note"></p>
      <dialog id="d"><input aria-label="Note"></dialog>`);
    const edit = { op: "click", target: (await visit.find("Edit")).id };
    const done = await visit.act([edit, { op: "fill", target: "$new", value: "Hi" }, edit]);
    assert.deepEqual(reasons(done), ["ok", "ok", "covered"]);
  });
}

test("a change of route lists the new screen", async () => {
  const visit = await open(
    `<main><a href="/next" onclick="history.pushState(0, '', href); const main = parentNode; remove();
    setTimeout(() => main.append('Next screen'), 300); return false">Next</a></main>`.replace(
      "remove()",
      "this.remove()",
    ),
  );
  const done = await visit.act([{ op: "click", target: (await visit.find("Next")).id }]);
  assert.deepEqual([outline(done.added), outline(done.removed)], [["text:Next screen"], ["link:Next"]]);
});

for (const world of ["isolated", "page"]) {
  test(`a click that navigates is answered before the page goes, in the ${world} world`, async () => {
    const visit = await open(`<a href="/next">Next</a><input aria-label="Name">`, { world });
    const [next, name] = await visit.scan();
    const done = await visit.act([
      { op: "click", target: next.id },
      { op: "fill", target: name.id, value: "x" },
    ]);
    assert.deepEqual([reasons(done), done.pressed], [["ok", "not_found"], ["Next"]]);
    await visit.page.waitForURL("**/next");
  });
}

for (const [who, form] of [
  ["the browser", `<form><input aria-label="Name" required>`],
  ["a script", `<form onsubmit="this[0].ariaInvalid = true; return false"><input aria-label="Name">`],
]) {
  test(`a submit that ${who} refuses is invalid, and the field has an error`, async () => {
    const visit = await open(`${form}<button>Send</button></form>`);
    assert.equal((await visit.find("Name")).error, undefined);
    assert.equal((await visit.step("click", "Send", {}, "auto")).reason, "invalid");
    assert.ok((await visit.find("Name")).error);
  });
}

test("a visitor who is typing to the host keeps the focus", async () => {
  const visit = await open(`<input aria-label="Name"><input id="host">`, {
    options: "{ leaveOut: [document.getElementById('host')] }",
  });
  await visit.page.focus("#host");
  await visit.step("fill", "Name", { value: "Ada" });
  assert.equal(await visit.page.evaluate(() => document.activeElement.id), "host");
});

const REACT_FORM = `import { useState } from "react"; import { createRoot } from "react-dom/client";
  function Form() {
    const [state, setState] = useState({ name: "", size: "S", gift: false });
    const set = (key, property) => (event) => setState({ ...state, [key]: event.target[property] });
    return <><input aria-label="Name" value={state.name} onChange={set("name", "value")} />
      <select aria-label="Size" value={state.size} onChange={set("size", "value")}><option>S</option><option>L</option></select>
      <input aria-label="Gift" type="checkbox" checked={state.gift} onChange={set("gift", "checked")} />
      <input aria-label="Frozen" value="ice" onChange={() => {}} /><output>{JSON.stringify(state)}</output></>;
  }
  createRoot(document.getElementById("root")).render(<Form />);`;

for (const world of ["isolated", "page"]) {
  test(`React sees each step, in the ${world} world`, async () => {
    const visit = await open(`<div id="root"></div><script src="form.js"></script>`, {
      world,
      more: { "/form.js": bundle(REACT_FORM) },
    });
    await visit.page.waitForSelector("output");
    await visit.step("fill", "Name", { value: "Ada" });
    await visit.step("select", "Size", { value: "L" });
    await visit.step("check", "Gift");
    assert.deepEqual(JSON.parse(await visit.page.innerText("output")), { name: "Ada", size: "L", gift: true });
    assert.equal((await visit.step("fill", "Frozen", { value: "water" })).reason, "rejected");
  });
}
