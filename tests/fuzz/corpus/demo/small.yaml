title: {en: A refund, uk: Повернення}
brand: {name: Kava}
protocol: session
scenes:
  - {caption: She asks, say: refund, until: close, steps: {name: Her name}}
  - {caption: He edits, decide: {type: edit, args: {amount: 5}}}
  - {caption: It is late, fault: {match: page_done, delay_ms: 10}}
