title: A late reply, caught by lint
assistant: Shop assistant

scenes:
  - caption: Before it answers, the server asks the widget **what is on the page**.
    say: Is Express next-day?
    fault: {match: "type:page_elements", nth: 1, action: delay, delay_ms: 1750}
    until: page_elements

  - caption: This widget was slow. After **1.5 seconds** the server went on without the page.

  - caption: The chat looks fine, so nobody would notice. **Lint** names the frame and the fix.
