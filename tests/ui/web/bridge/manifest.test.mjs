import assert from "node:assert/strict";
import { test } from "node:test";
import { open, outline } from "./suite.mjs";

const SR_ONLY = "position:absolute;width:1px;height:1px;overflow:hidden";
const COVER = "position:fixed;inset:0;background:#0008";

// Each row has a name, a page, and the outline of its manifest.
const OUTLINES = [
  [
    "kinds come from tags and roles",
    `<a href="/x">Go</a><div role="switch">Dark</div><div role="tab">Tab</div><div role="slider" aria-label="Level">-</div>
     <div contenteditable aria-label="Body">Hi</div><button aria-haspopup="listbox" aria-label="Size">S</button>`,
    ["link:Go", "checkbox:Dark", "button:Tab", "input:Level", "textarea:Body", "select:Size"],
  ],
  [
    "a closed disclosure shows only its summary",
    "<details><summary>More</summary>Words<input></details>",
    ["button:More"],
  ],
  [
    "a plain element that can be clicked is a button",
    `<div style="cursor:pointer"><b>Open</b> it</div>`,
    ["button:Open it"],
  ],
  [
    "a name leaves out the control's own value",
    `<label>Size <select><option>Large</select></label><span id="l">City</span>
     <div id="c" role="combobox" aria-labelledby="l c">Kyiv</div>`,
    ["select:Size", "select:City"],
  ],
  ["the placeholder comes before a caption", `<p>Find</p><input placeholder="Search">`, ["text:Find", "input:Search"]],
  [
    "a caption names the field next to it",
    `<div><span>Town:</span><div><input></div></div><div><input type="checkbox"> Agree</div><div style="margin-top:90px"><input></div>`,
    ["input:Town", "checkbox:Agree", "input:"],
  ],
  [
    "a caption is found by where it is drawn",
    `<div style="display:grid;grid-template-columns:200px 200px"><span>First</span><span>Last</span><input><input></div>
  Gift <input type="checkbox"><br>Wrap <input type="checkbox"><div>Code<br><small>Six digits</small><br><input></div>`,
    ["input:First", "input:Last", "checkbox:Gift", "checkbox:Wrap", "text:Six digits", "input:Code"],
  ],
  [
    "a field that has replaced a hidden one takes its label",
    `<label for="s">City</label> <select id="s" hidden></select><span role="combobox">Kyiv</span>`,
    ["select:City"],
  ],
  ["a column's heading names its fields", "<table><tr><th>Qty<tr><td><input></table>", ["list:", "input:Qty"]],
  [
    "radios are one element, named by a legend or a caption",
    `<fieldset><legend>Pay</legend><label><input type="radio" name="a">Card</label><label><input type="radio" name="a">Cash</label></fieldset>
     <div><p>Size</p><div><label><input type="radio" name="b">S</label><label><input type="radio" name="b">L</label></div></div>`,
    ["radio:Pay", "radio:Size"],
  ],
  [
    "a control hidden behind its label is shown",
    `<input id="a" type="checkbox" hidden><label for="a">Gift</label><label><span style="${SR_ONLY}"><input type="checkbox"></span>Wrap</label>`,
    ["checkbox:Gift", "checkbox:Wrap"],
  ],
  [
    "hidden things are absent",
    `<input hidden><input style="visibility:hidden"><div inert><input></div><div style="height:0;overflow:hidden">Words<input type="checkbox"></div>
     <input style="position:absolute;left:-9999px"><div style="position:fixed;left:100%;top:0"><button>Drawer</button></div><p style="${SR_ONLY}">Skip</p>`,
    [],
  ],
  [
    "text is in reading order, with its links",
    `<h1>Shop</h1><p>Read <b>the</b> <a href="/t">terms</a> first.</p><div role="alert">Sold out</div>`,
    ["text:Shop", "text:Read the terms first.", "link:terms", "text:Sold out"],
  ],
  [
    "shadow roots, slots and frames are reached",
    `<x-box><template shadowrootmode="open"><input aria-label="Inner"><slot></slot></template><button>Slotted</button></x-box>
     <iframe srcdoc="<input aria-label=Framed>"></iframe>`,
    ["input:Inner", "button:Slotted", "input:Framed"],
  ],
  [
    "a custom element's label names its inner field",
    `<x-field label="Name"><template shadowrootmode="open"><input></template></x-field>`,
    ["input:Name"],
  ],
  [
    "a modal dialog hides the page",
    `<input><dialog id="d"><h2>Sure?</h2><button>Yes</button></dialog><script>d.showModal()</script>`,
    ["dialog:Sure?", "text:Sure?", "button:Yes"],
  ],
  [
    "a dialog with no role is known by its backdrop",
    `<input><div style="${COVER}"><div style="margin:100px"><button>Yes</button></div></div>`,
    ["dialog:", "button:Yes"],
  ],
  [
    "of two dialogs, the one on top is shown",
    `<div role="dialog" aria-modal="true" style="${COVER};z-index:2"><button>Top</button></div>
     <div role="dialog" aria-modal="true" style="${COVER}"><button>Under</button></div>`,
    ["dialog:", "button:Top"],
  ],
  [
    "a cookie banner leaves the page in reach",
    `<main style="position:fixed;inset:0"><input aria-label="Name"></main><div role="dialog" style="position:fixed;bottom:0"><button>Accept</button></div>`,
    ["input:Name", "dialog:", "button:Accept"],
  ],
  [
    "a switch hidden behind its label is shown",
    `<button id="s" role="switch" style="${SR_ONLY};padding:0;border:0"></button><label for="s">Dark</label>`,
    ["checkbox:Dark"],
  ],
  [
    "a dropdown whose input is hidden is shown by its frame",
    `<label for="d">City</label><div style="border:1px solid"><div style="${SR_ONLY}"><input id="d" aria-haspopup="listbox"></div>Kyiv</div>`,
    ["select:City"],
  ],
  ["a menu of links is no list", `<ul><li><a href="/a">A</a><li><a href="/b">B</a></ul>`, ["link:A", "link:B"]],
  [
    "fields named like a form's properties do no harm",
    `<form>${["children", "id", "style", "submit"].map((name) => `<input name="${name}" title="${name}">`).join("")}</form>`,
    ["input:children", "input:id", "input:style", "input:submit"],
  ],
];

for (const [name, body, expected] of OUTLINES) {
  test(name, async () => assert.deepEqual(outline(await (await open(body)).scan()), expected));
}

test("an element says what it holds and what state it is in", async () => {
  const visit = await open(`<section aria-label="Trip"><input aria-label="Day" type="date" value="2030-03-09" required>
    <select aria-label="To"><option value="">Choose<option value="ua" selected>Ukraine<option>Peru<option disabled>Mars</select></section>
    <fieldset disabled><input aria-label="Code" readonly aria-invalid="true" aria-describedby="e"></fieldset><p id="e">Too short</p>`);
  const [trip, day, to, code] = await visit.scan();
  const common = { section: trip.id, in_view: true };
  assert.deepEqual(day, {
    ...common,
    id: day.id,
    kind: "input",
    label: "Day",
    type: "date",
    value: "2030-03-09",
    required: true,
  });
  assert.equal(to.value, "Ukraine");
  assert.deepEqual(to.options, [{ value: "", label: "Choose" }, { value: "ua", label: "Ukraine" }, "Peru"]);
  assert.deepEqual([code.section, code.disabled, code.readonly, code.error], ["", true, true, "Too short"]);
  assert.deepEqual(await visit.run("bridge.counts()"), { input: 2, select: 1 });
});

test("rows give a list, a row and a field that is the same in each row", async () => {
  const row = (n) => `<div><input name="items[${n}][qty]"><button aria-label="Remove item ${n}">Remove</button></div>`;
  const elements = await (await open(`<div data-drawbridge-list="items">${row(0)}${row(1)}</div>`)).scan();
  assert.equal(elements[0].id, "items");
  assert.deepEqual(
    elements.slice(1).map(({ list, row, field }) => `${list}[${row}].${field}`),
    ["items[0].qty", "items[0].remove", "items[1].qty", "items[1].remove"],
  );
});

test("an id stays with its element, and means nothing on the next page", async () => {
  const first = await open(`<input aria-label="Name">`);
  const { id } = await first.find("Name");
  await first.page.evaluate(() => document.body.prepend(document.createElement("input")));
  assert.equal((await first.find("Name")).id, id);
  const second = await open(`<input aria-label="Name">`);
  await second.scan();
  assert.equal((await second.act([{ op: "fill", target: id, value: "x" }])).results[0].reason, "not_found");
});

test("long text is cut to its budget, keeping what is in view and the headings", async () => {
  const paragraphs = Array.from({ length: 400 }, (_, n) => `<p id="p${n}">${n} ${"word ".repeat(40)}</p>`).join("");
  const visit = await open(`<h1>Title</h1>${paragraphs}<button>End</button><script>p300.scrollIntoView()</script>`);
  const labels = (await visit.scan()).map(({ label }) => label);
  assert.ok(labels.join("").length < 21_000);
  assert.deepEqual(
    ["Title", "0 ", "300 ", "End"].map((start) => labels.some((label) => label.startsWith(start))),
    [true, false, true, true],
  );
  assert.match(labels.at(-1), /\d+ more elements are not listed/);
});

test("a huge page still fits in one frame", async () => {
  const visit = await open(`<textarea>${"ї".repeat(12_000)}</textarea>`.repeat(200));
  assert.match((await visit.scan()).at(-1).label, /more elements are not listed/);
  assert.ok(Buffer.byteLength(visit.sent) < 4 * 1024 * 1024);
});

test("a host gets labels and boxes, in frames too, and is itself left out", async () => {
  const visit = await open(
    `<div id="host"><button>Chat</button></div><iframe style="position:absolute;left:100px;top:50px;border:0"
       srcdoc="<button style='position:absolute;left:10px;top:20px;width:60px;height:30px'>Pay</button>"></iframe>`,
    { options: "{ leaveOut: [document.getElementById('host')] }" },
  );
  const [{ id }, ...others] = await visit.scan();
  const box = { x: 110, y: 70, width: 60, height: 30 };
  assert.deepEqual(others, []);
  assert.deepEqual(await visit.run(`[bridge.labelOf("${id}"), bridge.boxOf("${id}"), bridge.boxes()]`), [
    "Pay",
    box,
    { [id]: box },
  ]);
});

test("scrolling reaches a target by id or label, and says where the page stands", async () => {
  const part = (name) => `<section style="height:900px"><h2 style="margin:0">${name}</h2></section>`;
  const visit = await open(`${part("One")}${part("Two")}${part("Three")}
    <div style="height:100px;overflow:auto"><div style="height:900px"></div><button>Deep</button></div>`);
  const [two, three, deep] = [await visit.find("Two"), await visit.find("Three"), await visit.find("Deep")];
  const scrolled = await visit.request({ type: "page_scroll", target: "tWO" });
  assert.deepEqual([scrolled.moved, scrolled.section, scrolled.next, scrolled.at_top], [true, two.id, three.id, false]);
  assert.equal((await visit.request({ type: "page_scroll_by", direction: "bottom" })).at_bottom, true);
  assert.equal((await visit.find("Deep")).in_view, false);
  await visit.request({ type: "page_scroll", target: deep.id });
  assert.equal((await visit.find("Deep")).in_view, true);
  assert.equal((await visit.request({ type: "page_scroll", target: "Four" })).reason, "not_found");
  assert.equal((await visit.request({ type: "page_scroll_by", direction: "left" })).reason, "bad_request");
});

test("an application that scrolls a panel of its own is scrolled there", async () => {
  const visit = await open(
    `<main style="position:fixed;inset:0;overflow:auto"><p style="height:3000px">Long</p></main>`,
  );
  assert.equal((await visit.request({ type: "page_scroll_by", direction: "down" })).moved, true);
  assert.equal(await visit.page.$eval("main", (main) => main.scrollTop), 480);
});
