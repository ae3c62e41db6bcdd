// A form's fields hide the form's own members of the same names. These forms have a field for every member.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, outline, reasons } from "./suite.mjs";

const HIDE_MEMBERS = `<script>
  for (const form of [...document.forms]) {
    const names = [];
    for (const name in form) names.push(name);
    const fields = names.map((name) => Object.assign(document.createElement("input"), { type: "hidden", name }));
    form.append(...fields);
  }
</script>`;

const PAGES = {
  "a plain form": `<form onsubmit="return false"><h2>Order</h2>Who is it for?<label>Name <input required></label>
    <input type="radio" name="size" aria-label="S"><input type="radio" name="size" aria-label="M">
    <table><tr><td>Kettle<td><input aria-label="Count"></table><button>Send</button></form><p>After</p>`,
  "a form that scrolls": `<form aria-label="Long" style="height:80px;overflow:auto"><p style="height:300px">Top</p>
    <input aria-label="Name"></form>`,
  "a form as a dialog": `<button>Behind</button><form role="dialog" aria-modal="true" style="position:fixed;inset:0">
    <h2>Edit</h2><input aria-label="Name"></form>`,
  "forms as rows": `<div data-drawbridge-list="items"><form><input aria-label="Name"></form>
    <form><button>Drop</button></form></div>`,
  "a form as a button": `<input aria-label="Name"><form style="cursor:pointer">Open</form>`,
  "private forms": `<input aria-label="Name"><form data-drawbridge-ignore><input aria-label="Ignored"></form>
    <form data-drawbridge-sensitive><input aria-label="Key" value="SECRET"></form>`,
};

/** All that the bridge says of a page, without the prefix by which the ids of two visits differ. */
async function repliesOn(body, world) {
  const visit = await open(body, { world });
  const { id } = await visit.find("Name");
  await visit.request({ type: "page_scroll_by", direction: "down" });
  for (const element of await visit.scan()) await visit.request({ type: "page_scroll", target: element.id });
  assert.equal((await visit.step("fill", "Name", { value: "Ada" })).value, "Ada");
  return visit.sent.replaceAll(id.slice(0, 4), "").replace(/"req_id":"\w+"/g, "");
}

for (const world of ["isolated", "page"]) {
  for (const [name, body] of Object.entries(PAGES)) {
    test(`${name} is the same whatever its fields are named, in the ${world} world`, async () => {
      assert.equal(await repliesOn(body + HIDE_MEMBERS, world), await repliesOn(body, world));
    });
  }

  test(`such a form is validated, guarded and sent, in the ${world} world`, async () => {
    const visit = await open(
      `<form action="/sent"><input aria-label="Name" required><button>Send</button>
      <button type="button" onclick="HTMLFormElement.prototype.submit.call(this.form)">Sly</button></form>${HIDE_MEMBERS}`,
      { world },
    );
    assert.equal((await visit.step("click", "Send", {}, "auto")).reason, "invalid");
    assert.equal((await visit.step("click", "Sly")).reason, "submit_blocked");
    const [name, send] = [await visit.find("Name"), await visit.find("Send")];
    const steps = [
      { op: "fill", target: name.id, value: "Ada" },
      { op: "click", target: send.id },
    ];
    assert.deepEqual(reasons(await visit.act(steps, "auto")), ["ok", "ok"]);
    await visit.page.waitForURL(/sent/);
  });
}

test("a form in a frame is read too, and so are the fields that hide its members", async () => {
  const inner = `<form><input name="localName" aria-label="A"><input name="nodeType" aria-label="B"></form>`;
  const visit = await open(`<iframe src="/inner"></iframe>`, { more: { "/inner": inner } });
  assert.deepEqual(outline(await visit.scan()), ["input:A", "input:B"]);
});
