# Everything that trips an agent up: each refusal that a step can get is reachable here.
title: Account
url: https://shop.example/account
lang: en
submit_policy: confirm
op_aliases: {type: fill, press: click}
brand: Example Coffee
logo: cup
trail: [Home, Account]

sections:
  - id: profile
    label: Profile
    column: left
    elements:
      - {id: account, kind: input, label: Account (read-only), value: C-20417, readonly: true}
      - {id: nickname, kind: input, label: Nickname (8 letters), max_length: 8, required: true}
      - {id: age, kind: input, type: number, label: Age}
      - {id: password, kind: input, type: password, label: Password, value: correct-horse}
      - {id: title, kind: input, label: Public title, languages: [en, uk, vi]}
      - {id: birthday, kind: input, type: date, label: Birthday}
      - id: country
        kind: select
        label: Country
        options:
          - {value: "", label: Choose a country}
          - {value: gb, label: United Kingdom}
          - {value: ua, label: Ukraine}
          - {value: vn, label: Vietnam}

  - id: subscription
    label: Subscription
    column: right
    elements:
      - {id: plan, kind: radio, label: Plan, options: [Weekly, Monthly, Paused]}
      - id: policy
        kind: scroll
        label: Subscription terms
        height: 150
        elements:
          - {id: renewal, kind: text, label: A subscription renews until you pause it.}
          - {id: billing, kind: text, label: Each box is billed when it ships.}
          - id: small_print
            kind: scroll
            label: Small print
            height: 76
            elements:
              - {id: clause1, kind: text, label: 1. Boxes vary by season.}
              - {id: clause2, kind: text, label: 2. Prices may change.}
              - {id: clause3, kind: text, label: 3. Credit does not expire.}
              - {id: clause4, kind: text, label: 4. One trial a household.}
              - {id: clause5, kind: text, label: 5. Pausing is free.}
              - {id: agree, kind: checkbox, label: I agree}
          - {id: ending, kind: text, label: You can leave at any time.}
      - {id: help, kind: link, label: "What is a paused plan?", shows: [help_dialog]}
      - {id: export, kind: button, label: Export my data, disabled: true}
      - id: help_dialog
        kind: dialog
        label: Paused plans
        hidden: true
        elements:
          - {id: help_text, kind: text, label: A paused plan keeps your settings and sends no boxes until you resume it.}
          - {id: remind, kind: checkbox, label: Remind me in a month}
          - {id: close, kind: button, label: Close, hides: [help_dialog]}

  - id: map
    label: Pick-up points
    min_height: 260
    host_scroll: true
    elements:
      - {id: map_note, kind: text, label: "The site scrolls to this section itself, so a scroll request moves nothing."}
      - {id: pricing, kind: link, label: See prices, url: "https://shop.example/pricing"}

  - id: finish
    label: Finish
    elements:
      - {id: delete, kind: button, label: Delete account, shows: [delete_dialog]}
      - id: delete_dialog
        kind: dialog
        label: "Delete this account?"
        hidden: true
        elements:
          - {id: reason, kind: textarea, label: Why are you leaving, required: true}
          - {id: keep, kind: button, label: Keep my account, hides: [delete_dialog]}
          - {id: really_delete, kind: button, label: Delete for good, submit: true, hides: [delete_dialog], shows: [deleted]}
      - {id: deleted, kind: text, label: Your account will be deleted tonight., notice: true, hidden: true}
      - {id: saved, kind: text, label: Your changes are saved., notice: true, hidden: true}
      - {id: save, kind: button, label: Save changes, submit: true, shows: [saved]}
