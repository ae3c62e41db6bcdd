# yaml-language-server: $schema=workspace.schema.json
#
# A Drawbridge workspace: who may connect, which agent answers, and which tools it may call.
#
#   drawbridge --workspace FILE          the console, with a simulated page and chat
#   drawbridge serve --workspace FILE    the server alone
#
# Both reload this file when you save it. After a mistake, the last good version stays in force.
# The first line lets an editor complete and explain the keys, from the schema beside this file.

listen: {host: 127.0.0.1, port: 8787}

# A site is a web site whose widget connects to /ws. The widget sends the site's key in every frame.
sites:
  - key: wk_local
    origins: ["http://localhost:*", "http://127.0.0.1:*"]
    # Your own sign-in, whose tokens make a visitor a verified customer. https://sample-shop.invalid is a small shop that
    # Drawbridge runs on loopback for as long as this file names it. Only the console's chat can sign in there.
    identity: {jwks_url: "https://sample-shop.invalid/keys", issuer: "https://sample-shop.invalid", audience: chat}
    widgets:
      # submit_policy: auto presses submit buttons, confirm holds them for the visitor, never refuses.
      default: {agent: assistant, submit_policy: confirm}

# Signed-in users connect to /v2/ws with a token from `drawbridge token --sub NAME`.
session:
  agent: assistant

agents:
  # A script needs no model. The first scenario whose `when`, a regular expression, is found in the message runs.
  assistant:
    kind: script
    scenarios:
      - steps: # takes only orders, such as "fill Name with Ada and press Add", and follows them on any page
          - follow_orders: true
      - when: fill
        steps:
          - call: do_page_action # the other page tools are read_page and scroll_page
            args:
              steps:
                - {op: fill, target: Name, value: visitor-7f3a} # a target is an element's label, or its id
                - {op: click, target: send}
            on_error: [{say: "The page refused: {{result}}"}]
          - say: I filled in your name. Placing the order is up to you.
      - when: refund
        steps:
          - call: refund_order
            args: {order: K-2041, amount: 64} # K-2077 is another customer's, which the shop refuses
            on_error: [{say: "No refund was made: {{result}}"}]
          - say: "The shop has made the refund: `{{result}}`"
      - when: discount
        steps:
          - call: issue_discount
            args: {percent: 15}
            on_error: [{say: "No discount this time: {{result}}"}]
          - say: "{{result}}"
      - steps: # no `when`, so it takes every other message
          - say: "You wrote: {{message}}"
            delay_ms: 40
          - say: "\n\n{{page}}" # the page's fields and buttons

  # To use a model, uncomment this agent and name it in place of `assistant` above.
  # model:
  #   kind: openai # or anthropic
  #   base_url: http://127.0.0.1:11434/v1
  #   model: your-model
  #   api_key_env: OPENAI_API_KEY # the variable that holds the key, if the server wants one
  #   system: You help the customers of a shop.
  #   tools: [issue_discount, refund_order]

tools:
  issue_discount:
    title: Issue a discount code
    description: Creates a code that takes a percentage off one order.
    approval: operator # auto, user, operator or deny
    rules: # of the rules that match, the strictest wins
      - {name: small discount, when: {percent: {at_most: 5}}, approval: auto}
      - {name: large discount, when: {percent: {above: 50}}, approval: deny}
    input_schema:
      type: object
      required: [percent]
      properties:
        percent: {type: integer, title: Percent off, minimum: 1, maximum: 100}
    result: "Your code for {{args.percent}} % off is WELCOME." # a canned result

  refund_order: # a request to your back end; in the console, Tools → Try a tool shows it
    title: Refund an order
    description: Pays back money for one of the signed-in customer's orders.
    approval: operator
    input_schema:
      type: object
      required: [order, amount]
      properties:
        order: {type: string, title: Order}
        amount: {type: number, title: Amount, exclusiveMinimum: 0}
    http:
      method: POST
      url: "https://sample-shop.invalid/orders/{{args.order}}/refund"
      headers:
        X-Customer: "{{user.sub}}" # from the customer's token, so no model can set it
        # Authorization: "Bearer ${SHOP_KEY}" # from the server's environment

# Tools also come from MCP servers, and are named SERVER__TOOL. The console asks before it starts one.
# mcpServers:
#   files: {command: npx, args: [-y, "@modelcontextprotocol/server-filesystem", ./sandbox]}

# Messages that the console's chat offers with one click.
suggestions:
  - {text: Fill in the form, page: checkout, protocol: widget}
  - {text: "May I have a discount?"}
  - {text: Please refund my kettle}
  - {text: "What do you see?", protocol: widget}
  - {text: Hello}
