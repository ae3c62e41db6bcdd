title: A dropped connection resumes
assistant: Brewing guide
workspace: brewing/workspace.yaml
page: brewing/page.yaml
protocol: session

scenes:
  - caption: On the **session protocol**, a long answer streams in word by word.
    say: How do I use the dripper?
    fault: {match: "type:content_block_delta", nth: 27, action: cut}
    until: close

  - caption: The network **fails mid-sentence**. The server keeps writing to its log.
    until: subscribe

  - caption: The client signs in again, and names **the last event** that it saw.

  - caption: The server replayed the rest. **Nothing is lost**, and nothing comes twice.
