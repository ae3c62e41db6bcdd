// The sample shop's own behaviour. It knows nothing of the widget.

function find<Found extends Element>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The shop's page has no ${selector}.`);
  return found;
}

function addItem(product: string): void {
  const row = document.importNode(find("li", find<HTMLTemplateElement>("#item").content), true);
  find<HTMLInputElement>("[name=product]", row).value = product;
  find("button", row).addEventListener("click", () => row.remove());
  find("#items").append(row);
}

addItem("Ceramic dripper");
addItem("Filter papers");
find("#add").addEventListener("click", () => addItem(""));

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const summary = find("#summary");
  summary.textContent = "Thank you. Your order A-1042 has been placed.";
  summary.classList.add("placed");
});
