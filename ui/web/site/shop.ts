// The sample shop's own behaviour. All that it tells the widget is who has signed in.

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

const SIGNED_IN = "sample-shop-signed-in";

function showAccount(): void {
  const isSignedIn = sessionStorage.getItem(SIGNED_IN) !== null;
  find("#account").textContent = isSignedIn ? "Sign out" : "Sign in";
  // A token lasts five minutes, so the widget is given a function, which it asks before each message.
  window.drawbridge?.identify(isSignedIn ? async () => (await fetch("shop/token")).text() : null);
}

find("#account").addEventListener("click", () => {
  if (sessionStorage.getItem(SIGNED_IN) === null) sessionStorage.setItem(SIGNED_IN, "yes");
  else sessionStorage.removeItem(SIGNED_IN);
  showAccount();
});
showAccount();

// Present has a chat of its own beside the page, and an audience should not see two.
if (location.hash === "#no-chat") find("drawbridge-widget").shadowRoot?.querySelector("aside")?.remove();
