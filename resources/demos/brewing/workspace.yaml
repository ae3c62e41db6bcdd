# Numbered steps, so that an audience would notice a gap or a repeat.
session: {agent: guide}

agents:
  guide:
    kind: script
    scenarios:
      - steps:
          - say: |-
              Here is a good first cup:

              1. Rinse the paper filter with hot water.
              2. Add 15 g of medium-ground coffee.
              3. Wet it with 40 g of water, and wait half a minute.
              4. Pour slowly in circles, up to 250 g.
              5. Let it drain, for three minutes in all.

              Too sour? Grind finer next time.
            delay_ms: 150
