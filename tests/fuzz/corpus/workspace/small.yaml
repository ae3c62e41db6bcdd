listen: {host: 127.0.0.1, port: 0x10}
sites: [{key: k, origins: ["https://*.a.example:*"], widgets: {default: {agent: a}}, limits: {monthly: ~}}]
agents:
  a: &a
    teasers: [{when: "^/p", text: t, action: {kind: ask, text: t}}]
    scenarios: [{when: x+, steps: [{say: hi, repeat: 2}, {call: t, args: {n: .5}, on_error: [{decline: true}]}]}]
  b: *a
tools:
  t: {input_schema: {type: [object], properties: {n: {anyOf: [{minimum: 1}], pattern: a}}}, rules: [{when: {n: {below: 2}}, approval: auto}]}
