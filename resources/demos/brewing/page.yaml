title: Ceramic dripper
url: https://shop.example/guides/dripper
brand: Example Coffee
logo: cup
trail: [Guides, Ceramic dripper]

sections:
  - id: about
    label: Ceramic dripper
    column: left
    elements:
      - {id: size, kind: text, label: Brews one or two cups.}
      - {id: paper, kind: text, label: Takes size 2 filter papers.}
      - {id: care, kind: text, label: Safe in the dishwasher.}

  - id: cup
    label: Your cup
    column: right
    elements:
      - {id: water, kind: input, type: number, label: Water in grams, value: "250"}
      - {id: strength, kind: radio, label: Strength, options: [Mild, Balanced, Strong], value: Balanced}
