// A dropdown that a test can give the habits of those found in the wild. The page's title is its state.

const ROW = 20;

function make(tag, parent, style, attributes = {}) {
  const element = parent.appendChild(document.createElement(tag));
  element.style.cssText = style;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

window.dropdown = ({ items, opensOn = "click", hasRoles = true, isVirtual, searchDelay, isMultiple, isStuck }) => {
  const canSearch = searchDelay !== undefined;
  const frame = make("div", document.body, "border:1px solid;width:200px;height:24px;display:flex");
  const shown = make("span", frame, "");
  const aria = { role: "combobox", "aria-label": "City", "aria-expanded": false };
  const input = make("input", frame, "border:0;width:4px", canSearch ? aria : { ...aria, readonly: "" });
  const chosen = new Set();
  let offered = canSearch ? [] : items;
  let panel;

  function close() {
    panel?.remove();
    panel = undefined;
    input.value = "";
    input.ariaExpanded = false;
  }

  function pick(item) {
    if (!isMultiple) chosen.clear();
    if (!isStuck && !chosen.delete(item)) chosen.add(item);
    shown.replaceChildren();
    for (const label of chosen) make("div", shown, "float:left").append(label);
    document.title = [...chosen].join();
    if (!isMultiple) close();
  }

  function draw() {
    const first = isVirtual ? Math.floor(panel.scrollTop / ROW) : 0;
    const rows = panel.firstChild;
    rows.replaceChildren();
    rows.style.height = `${offered.length * ROW}px`;
    for (const [index, item] of offered.slice(first, isVirtual ? first + 8 : undefined).entries()) {
      const row = make(
        "div",
        rows,
        `position:absolute;top:${(first + index) * ROW}px`,
        hasRoles ? { role: "option" } : {},
      );
      row.append(item);
      row.onclick = () => pick(item);
    }
  }

  function open() {
    if (panel) return;
    panel = make("div", document.body, "position:absolute;top:36px;width:200px;height:140px;overflow:auto");
    make("div", panel, "");
    if (isVirtual) panel.onscroll = draw;
    input.ariaExpanded = true;
    draw();
  }

  frame.addEventListener(opensOn, open);
  input.addEventListener("keydown", (event) => event.key === "Escape" && close());
  input.oninput = () =>
    setTimeout(() => {
      offered = items.filter((item) => input.value && item.includes(input.value));
      if (panel) draw();
    }, searchDelay);
};
