#include "tests/lib/model/page/sample.h"

namespace drawbridge::testing {

page::Description samplePage()
{
    static const page::Description description = pageFromYaml(R"(
lang: uk-UA
submit_policy: auto
op_aliases: {type: fill, press: click}
sections:
- id: contact
  label: Contact
  min_height: 900
  elements:
  - {id: name, kind: input, label: Name, required: true}
  - {id: email, kind: input, type: email}
  - {id: age, kind: input, type: number, value: 30}
  - {id: pin, kind: input, max_length: 2}
  - {id: secret, kind: input, type: password, value: CANARY}
  - {id: account, kind: input, readonly: true, required: true}
  - {id: title, kind: input, languages: [en, uk]}
  - {id: plan, kind: select, options: [Basic, Pro]}
  - {id: size, kind: radio, options: [S, M]}
  - {id: gift, kind: checkbox, shows: [note]}
  - {id: wrap, kind: checkbox, shows: [note]}
  - {id: note, kind: textarea, hidden: true, required: true}
  - {id: locked, kind: button, disabled: true}
  - {id: el_2, kind: link, label: Prices, url: "https://shop.example/pricing"}
- id: order
  label: Order
  min_height: 900
  elements:
  - id: items
    kind: list
    rows: 1
    fields:
    - {id: sku, kind: input}
    - {id: engrave, kind: checkbox, shows: [words]}
    - {id: words, kind: input}
    - {id: drop, kind: button, label: Remove, removes_row: true}
  - {id: add, kind: button, label: Add, adds_row: items}
  - {id: ask, kind: button, label: Help, shows: [help]}
  - id: help
    kind: dialog
    hidden: true
    elements:
    - {id: close, kind: button, label: Close, hides: [help]}
    - {id: more, kind: button, label: More, shows: [details]}
    - {id: rate, kind: button, label: Rate, submit: true}
  - {id: details, kind: dialog, hidden: true, elements: [{id: back, kind: link, label: Back, hides: [details]}]}
- id: finish
  label: Finish Üp
  min_height: 900
  elements:
  - id: terms
    kind: scroll
    height: 60
    elements:
    - {id: first, kind: text, label: "a\nb\nc\nd\ne"}
    - {id: inner, kind: scroll, height: 40, elements: [{id: top, kind: text, label: "a\nb\nc"}, {id: deep, kind: text, label: z}]}
  - {id: send, kind: button, label: Send, submit: true}
- {id: map, host_scroll: true, elements: [{id: pin_text, kind: text, label: Here}]}
)");
    return description;
}

} // namespace drawbridge::testing
