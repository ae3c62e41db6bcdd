sections:
  - id: s
    min_height: 600
    column: left
    elements:
      - {id: a, kind: input, type: number, languages: [uk], max_length: 3, width: 10}
      - {id: l, kind: list, rows: 2, fields: [{id: f, kind: button, removes_row: true}]}
      - {id: b, kind: button, adds_row: l, shows: [d]}
      - {id: t, kind: scroll, height: 120, elements: [{id: r, kind: radio, options: [x, y]}]}
      - {id: d, kind: dialog, hidden: true, elements: [{id: c, kind: text, label: words}]}
