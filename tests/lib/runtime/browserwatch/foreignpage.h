#pragma once

#include <QByteArray>

namespace drawbridge::testing {

/// A small form. The field `picky` takes back whatever it is given, `phone` formats it, and `ship` is a dropdown made
/// by hand. The secret field is pure red, so that a picture shows whether it was blanked.
inline constexpr char foreignForm[] = R"html(
<style>body { margin: 0 } input, button, div { display: block; width: 200px; height: 30px }</style>
<form id=order onsubmit="event.preventDefault()">
<input id=secret type=password aria-label=Passphrase style="background: #f00">
<input id=who aria-label=Name>
<input id=picky aria-label=City oninput="value = ''">
<input id=phone aria-label=Phone oninput="value = value.replace(/(...)(...)(.*)/, '+1 ($1) $2-$3')">
<div id=ship tabindex=0>Choose</div>
<div role=option data-code=exp onclick="ship.textContent = textContent">Express</div>
<button id=clear type=reset>Clear</button><button id=send>Send</button>
</form>)html";

/// Somebody else's widget, with shapes of its own, that answers every step as done and holds no submit.
inline constexpr char foreignBridge[] = R"html(<script>
function act({ action, ref, text }) {
    const element = document.getElementById(ref);
    if (action === "choose") document.querySelector(`[data-code=${text}]`).click();
    if (action === "tap") element.click();
    if (action === "write") {
        element.value = text;
        element.dispatchEvent(new Event("input", { bubbles: true }));
    }
    return { ref, status: "applied" };
}
function answer(data, send) {
    const { type, req_id, steps } = JSON.parse(data);
    const elements = [...document.querySelectorAll("input")].map((input) => [input.id, input.value]);
    if (type === "page_do") send(JSON.stringify({ type: "page_done", req_id, results: steps.map(act) }));
    if (type === "page_elements_request") send(JSON.stringify({ type: "page_elements", req_id, elements }));
}
const message = JSON.stringify({ widget_key: "wk", message: "hi", user_token: "t0ken",
                                 page: { readable: true, actionable: true, submit_policy: "confirm" } });
function connect(url) {
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send(message);
    socket.onmessage = ({ data }) => answer(data, (frame) => socket.send(frame));
}
</script>)html";

} // namespace drawbridge::testing
