sites:
  - key: wk_demo
    widgets: {default: {agent: kava}}

agents:
  kava:
    kind: script
    teasers:
      - when: /subscription
        text: Не знаєте, який план обрати? Я підкажу.
        action: {kind: ask, text: "Який план мені підійде?"}
    scenarios:
      - when: оформ
        steps:
          - lang: uk
          - call: do_page_action
            args:
              steps:
                - {op: select, target: plan, value: Щотижня}
                - {op: select, target: grind, value: Під фільтр}
                - {op: fill, target: name, value: visitor-7f3a}
                - {op: click, target: send}
          - say: Усе заповнено. Залишилося ваше підтвердження.
            delay_ms: 110
      - steps:
          - lang: uk
          - say: Дві чашки на день — це пачка на тиждень. Раджу план **«Щотижня»**, так кава завжди буде свіжою.
            delay_ms: 110
