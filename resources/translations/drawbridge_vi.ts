<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>ActivityView</name>
    <message>
        <source>Attachments · %1 of %2 read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worked on the page · %1 of %2 steps done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working on the page · %1 of %2 steps done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ApprovalCardView</name>
    <message>
        <source>The server did not take that decision: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” will use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, as edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”, as requested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This request has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for an operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending your decision…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent asks for your approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent asks for your approval: %1 of %2 left to decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an operator can decide this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody decided in time, so it did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn, so it did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can no longer be decided from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved with changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered, so it did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected, so it did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Captions</name>
    <message>
        <source>the new element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (row %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply “%1” to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1 to “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll to the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll down</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cases</name>
    <message>
        <source>must not be blank</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Client</name>
    <message>
        <source>“%1” is not a ws:// or wss:// address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over %2. Put it on a web server and attach its address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inline file (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Codec</name>
    <message>
        <source>must be %1, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of %1, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key; the keys here are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialer</name>
    <message>
        <source>This is not a WebSocket address. One looks like ws://127.0.0.1:8787/ws, or starts with wss://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not speak HTTP. Check the port, and whether it needs wss://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not complete the WebSocket handshake: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answered HTTP %2 (%3) in place of opening a WebSocket. Check the path, the origin and the credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is listening at %1. Start the server, or check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no host named %1. Check the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hung up without an answer. Check whether it needs ws:// or wss://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No secure connection to %1: %2. If its certificate is private, name the CA file; if it has no TLS, use ws://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the address, and that no firewall is in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is shutting down.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Extract</name>
    <message>
        <source>Frame #%1 is not a manifest that answers a request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page may have at most %1 elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No element of the manifest has an id and a kind that Drawbridge knows. Map their names under dialect in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest does not make a page: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page made from frame #%1 of a trace. Elements left out for their shape: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has no conversation %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation has no answer to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation does not make a scenario: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A workspace whose agent repeats a recorded conversation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faults</name>
    <message>
        <source>The faults cannot be added to %1 as it is laid out. Copy them as YAML, and paste them in yourself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>any value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One decision for each requested action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool runs with the arguments shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool runs with other arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool&apos;s arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words for the agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool does not run, and the message is its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty: the text comes in deltas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the approval request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the tool call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer, as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model&apos;s reasoning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent calls a tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A label for people.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a tool gave back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the tool succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result, from a server that sends it whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attachment is being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The attachment&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tool call waits for a person&apos;s decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How each call is reviewed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call needs a decision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds until the request lapses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may decide: user, or only an operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the request lapses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person has decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody decided in time, so the tool does not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The user stopped the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent failed, and the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text to append.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the reasoning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the tool&apos;s result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>News of the attachment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the reading has come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What went wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details, in words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session that this belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn that this belongs to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A UUIDv7. A client resumes after the last one that it received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block&apos;s number in its turn, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unix seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the client should show the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of content begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the block holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the open block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the piece is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open block ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says why the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the turn took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the user wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks whether the other side is still there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers a ping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signs in, after connected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JWT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts a turn, or queues a message for a busy session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session to continue. Without it, a new one starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent that should answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The addresses of attachments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows a session, and replays the events that were missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay begins after this event. Without it, from the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends the running turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queues a message, to run when the session is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides an approval request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket is open, and the client may sign in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names this connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the server pings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the server waits for auth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest frame that the server takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token was accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom the token names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This socket now follows the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session&apos;s state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is at work, and live events follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has finished, and only a replay follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message will run when the session is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its place in the queue, from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame was refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame was not a JSON object, or failed validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The token is missing, wrong or expired. The socket closes with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The origin is not allowed, or only an operator may decide this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session or the agent is unknown, or the session is someone else&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log no longer has the events asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request was decided, withdrawn or timed out before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session&apos;s queue is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server could not store the message, so it did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s public key, checked with the Origin on every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of the site&apos;s widgets is speaking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site&apos;s own token for a signed-in visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent that should answer; default is the widget&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address of the visitor&apos;s page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language of the visitor&apos;s page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id to send with the next message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the link leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words shown to the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor&apos;s message. It is the one frame without a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the visitor wrote or said.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation to continue. Without it, a new one starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor, for rate limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer will be read aloud.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the browser says about the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page that the visitor came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign that brought the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The browser&apos;s language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The browser&apos;s time zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this turn may do on the screen. Without it, no bridge request is sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may read the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may act on the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements of each kind the page has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the agent may press a submit button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks whether there is a teaser for this page. It starts no conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds since a teaser was last shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How soon a spoken answer was heard. It gets no answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds until the answer was complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds until speech was first asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Milliseconds until speech was first heard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn has begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer&apos;s language, before the first token and again if it changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A piece of the model&apos;s reasoning, when the owner has turned that on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tokens that follow may be read aloud as they come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Says what the text just streamed was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the text just streamed was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text was a tool&apos;s preamble: the widget removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text is the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole answer, without withdrawn preambles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the answer drew on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the widget should do, or offer to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the action does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens an address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presses a button that was held for the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The action is held until the visitor accepts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links to offer below the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The buttons&apos; words for a held action, in the answer&apos;s language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts a held navigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declines a held navigation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts a held press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declines a held press.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything else that the server adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monthly ceiling is reached. It follows start, in place of an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words for the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame was refused, or its turn failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widget key is unknown. The socket closes with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s origin is not allowed for this key. The socket closes with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widget has no agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent or the conversation is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The account or this visitor has sent too many messages. No credit was spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This widget, or every widget of the site, is turned off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent failed while answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run. Send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model refused to answer. Nothing was stored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something to show the visitor, in answer to a tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teaser, in at most 300 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a click on the teaser does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sends a message for the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The message to send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same place as the site&apos;s own route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The codes of the findings behind the teaser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to show, in answer to a tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names the element for as long as it exists, and no other after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sort of element it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The element&apos;s words on the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the section that holds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of it is in the viewport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the field holds: a text, or one for each language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkbox is ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values that can be chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The languages that the field has a text for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The form cannot be sent while this is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be used now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressing it sends the form, so submit_policy applies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value is never read or filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The validation message that the page shows for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id of the list that it is in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its row in that list, from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name within the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links a bridge request and its reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the widget to scan the screen and answer with page_elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the screen is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reading at the start of a turn, which has 1.5 s instead of 5 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest: what the page shows now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The elements on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the widget to apply steps and answer with page_done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most 40 steps, run in order until one fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do; Drawbridge has fill, select, check and click.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id from the manifest, $new[.n] for what an earlier step added, or list[n].field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text or option, or a map from language to text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether to tick the checkbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server&apos;s policy, for targets that it cannot see through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each step did, and what the batch added to the screen or removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One result for each step tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step&apos;s target.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the field held afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 20 of the elements that appeared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 20 of the elements that left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements appeared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many elements left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels of the buttons and links pressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index of the step that failed, or null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many steps the batch had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each list&apos;s number of rows afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the widget to scroll to a place and answer with page_scrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id or label of an element or section.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks the widget to scroll the page and answer with page_scrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of a viewport down or up, or to an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the page stands after scrolling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request could be followed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something scrolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page is at its top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page is at its bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section at the top of the viewport.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The section after that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host page scrolls by itself, and the widget moved nothing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>it needs a value after the colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write from:client or from:server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name a connection as in conn:c2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write it as in .steps.op=fill, .text~hello or .index&gt;2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write it as in latency:&gt;100 (milliseconds) or latency:&lt;1.5s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter term “%1” cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HiddenText</name>
    <message>
        <source>tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carriage return</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>space at the start or end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no-break space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>soft hyphen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero-width space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero-width non-joiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero-width joiner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains a character that changes the direction of text. Elsewhere it may read differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contains an invisible character (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Contains %n invisible characters.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Host</name>
    <message>
        <source>The store cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo workspace, whose key everyone knows, listens on loopback only. To listen on %1, give --workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on %1 needs TLS. Set listen.tls in the workspace, or listen.behind_tls_proxy if a TLS proxy stands in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The WebSockets here are /ws, /v2/ws and /operator/ws.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invitations</name>
    <message>
        <source>This is neither an invitation, which starts with drawbridge://, nor an address like https://desk.example.com:8787.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of this invitation is missing. Copy all of it, and paste it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This address is not encrypted, so others could read your token. Use https:// for a server on another machine.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Items</name>
    <message>
        <source>Press “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to “%1” (%2)?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page went there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not done. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held until you confirm</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>null</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON nested more than %1 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not JSON at byte %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lint</name>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To mend in the client: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To mend in the server: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was sent, though the message did not have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prefetch in the middle of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is exchange %1 of its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier request of this turn went unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A request with req_id %1 is still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch has %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open request has req_id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late reply, dropped: %1 past the deadline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls for %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No reply within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn starts before the last one has stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message_stop came without message_delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came after message_delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came outside a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came while block %2 was open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is for block %2, which is not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index is %1 where %2 is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came with no approval_request in its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tool_result came with no tool_use in its turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of type %1 has a delta of type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came whole, with no delta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event has no event_id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events have no event_id, so a client cannot resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event ids are not UUIDv7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client already has event %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events skipped before this one: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event differs from an earlier one with its event_id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event_id sorts before an earlier one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ended with terminal_error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn went on for %1 after stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two elements have the id %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitive element %1 has a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id %1 was %2 and is now %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed from %2 to %3, and no step touched it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step set %1 to %2, but it holds %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which has left the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 aims at %2, which the manifest does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 sent %2 and read back %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 pressed %2, though submit_policy is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, where the steps and results make it %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps tried: %1. Results: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further findings, counted but not listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors: %1. Warnings: %2. Rules exercised: %3 of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auth_ok came without auth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame came before connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected came twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came before auth_ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server serves a client that has not signed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pong came without a ping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ping got no pong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The session has had no approval_request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers nothing: no request is waiting for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message was answered with the status completed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Required field %1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event of session %1 came before its subscribed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection ended with %1 in the middle of a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame got no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is not a JSON object (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the server sends %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the client sends %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol has no frame of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawbridge expects a field %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, not one of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server went on sending instead of closing the socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame #%1 is answered while another turn is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame #%1 is answered before frame #%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn has already started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn started for frame #%1, which is not valid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame #%1 should have got busy: two messages were already waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame #%1 named the conversation %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came before start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 came while no turn was running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site has reached its monthly ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The teaser has %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declined has a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tick in frame #%1 got an error instead of proactive_teaser or proactive_none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame #%1 got busy, though fewer than two messages were waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket was closed with %1, not 1008</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket was closed with %1 after this error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket was closed with 1008, and no error frame said why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speakable came twice, or for a message that was not spoken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit_reached came after the answer had begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token came before lang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer differs from the tokens that were streamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirm_strings came with no held action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action is held, but there are no confirm_strings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Listing</name>
    <message>
        <source>%1… (%2 more characters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, expected by Drawbridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol does not have this field.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>The server could not use that message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must be a JSON object whose text is not blank and not too long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not know this widget key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the key of one of the server’s sites.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server did not accept the token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have expired, or be signed for another server. Use a new one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This origin may not use the widget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another origin, or add this one to the site’s origins on the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not allow this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it lists this origin, and that this user has the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This widget has no agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it one on the server, or use another widget code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not know this widget, agent or conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the widget and agent codes, or start a new conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server does not know this agent or session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the agent code, or start a new conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many messages in too short a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait a minute, or a day if the daily limit is spent, and send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The site has used up this month’s messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise its monthly limit on the server, or wait for the next month.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This widget is switched off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable it on the server, or use another widget code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent failed to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the message again. The conversation is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many messages were waiting, so this one did not run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it again once the agent has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent declined to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it another way, or ask something else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server no longer has the events that were missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conversation itself is kept, so you can go on with a new message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That request has already ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first decision stands. There is nothing more to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server stopped in the middle of this answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot keep messages just now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its log, and send the message again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server reported an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its code is not one of the protocol’s: see that server’s own manual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not on the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dialog covers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is disabled or read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field would not hold that value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page does not know that operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done to this kind of element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such option.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is sensitive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The submit policy forbids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field of the form is in error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batch has too many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request is malformed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection ended before the answer did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may have done part of the work. Check before you send the message again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server never sent the end of this answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may be incomplete. The trace shows the frames that came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection ended before the server confirmed this message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have run all the same, so it was not sent again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoken: the first audio played after %L1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer reached the model’s length limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the agent to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An approval request came with %1 actions, and only 1 to %2 can be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the turn, or let the request time out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 messages are waiting to be sent, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the connection, or start a new conversation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1: the recording has “%2”, which did not come now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the recording has “%2” where the server now sends “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the server now sends “%2”, which the recording does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” no longer has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” now also has: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PageFile</name>
    <message>
        <source>does not apply to the kind &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may have at most %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not among this element&apos;s languages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not fit this field&apos;s type or length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row cannot hold the kind &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already a field of this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a field of this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is already the id of another element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a page may have at most %1 characters of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a page may have at most %1 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no element has the id &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no list has the id &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>applies only among the fields of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may be neither blank nor $new</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PresetText</name>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late prefetch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silent page_do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut mid-stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold page_do</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Probe</name>
    <message>
        <source>A rate limit or the monthly ceiling got in the way. Try again later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rule is required, and was not exercised.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This protocol has no rule &apos;%1&apos;. Its rules are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a widget key for the widget protocol, or a token for the session protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run, because the first probe failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The check was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection with %1 where %2 was due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was due, and did not come in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent %1 where %2 was due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The turn ended too soon. Give a slow message in the cases file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The events of the turn have no event_id to resume from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay is not the events that were sent live. Live: %1. Replayed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused a plain chat, so nothing can be tested. Check the token, the origin and the agent&apos;s code. It sent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server opened another session in place of the one that was named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server neither sent an error nor closed the connection, so a client is left waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No request came that this user may decide. Give prompts that need an approval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After connected and auth_ok, a chat gets subscribed and a whole turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat with a session_id is the next turn of that session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ping gets a pong at any time, also before auth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token with a wrong signature is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chat before auth is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A completed session replays exactly the events after last_event_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn goes on when its connection is cut, and resumes with nothing lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message to a busy session gets message_queued, and runs afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stop ends the turn with terminal_user_stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rejected approval request gets approval_result, and the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown session and a malformed frame each get an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the error, the server did not close the connection with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent no bridge request. Give prompts that make it use the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused a plain message, so nothing can be tested. Check the key, the origin and the codes in the cases file. It sent: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent answered with %1. Give a message that it can answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the handshake, which a browser cannot tell from a network failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server took the origin %1. That is right only if this key allows every origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message gets an answer, and so does the next of its conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A proactive_tick gets proactive_teaser or proactive_none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A voice_timing gets no answer, even a faulty one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame that is no valid message gets bad_request, and the socket stays open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wrong key gets an error and close code 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key is checked on every frame, not only on the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An origin that is not allowed gets an error and close code 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown conversation_id gets not_found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown agent_code gets not_found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that are sent together are answered one by one, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn that uses the page comes to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two messages wait behind a turn on the page, and the third gets busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn ends even when the page never answers.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProseView</name>
    <message>
        <source>Reasoning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the whole text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Provocations</name>
    <message>
        <source>A bad token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume from an unknown event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide a request twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bad key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four messages at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A malformed frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blank message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A foreign origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unknown agent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>The trace has no connection to replay at this address. It needs one of the widget protocol, or one of the session protocol from its beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The replay was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace has connections of the session protocol. Give a token for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 answers as it did in the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server no longer closes the connection with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server now closes the connection with %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not exercised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more like these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Warnings: %3. Not exercised: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RowLinesControl</name>
    <message>
        <source>Nothing here yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Every frame is a text frame that holds one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serialise the frame with a JSON library and send it as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame has every field that the protocol requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the field always, as an empty list or null where there is nothing to say. JSON.stringify leaves out undefined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field has the JSON type that the protocol gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert the value before sending it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field with a fixed set of words holds one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of the listed words, in the same letter case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame&apos;s type is one that the protocol lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the spelling. If the type is an extension, make sure that the other side ignores it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each frame comes from the side that the protocol names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer with the matching frame instead of sending this one back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the protocol leaves a shape open, it is the one that Drawbridge uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, if both sides agree. For elements, steps and results, a dialect in the workspace maps your names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server answers without an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the request, or the server&apos;s settings, unless the error was what you meant to provoke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection lasts until the turn ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a crash, or a proxy with an idle limit. The client should reconnect, then resume the session or tell the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each message and tick gets one answer, and nothing else gets any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a turn once, with done, limit_reached or error, and send nothing for it afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers come in the order of their requests, one turn at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue every answer behind the running turn, busy and other errors included: order is all that links an answer to its request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No message or tick goes without its answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer on every path, with error for a message and proactive_none for a tick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn begins with start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send start before any other frame of the turn, limit_reached included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lang comes before a turn&apos;s first token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send lang with the best guess first, and again if the language turns out different.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn stays in the conversation that its message named.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue the conversation, or answer not_found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame with no key, no message or no JSON object is refused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate each frame, and answer unauthorized or bad_request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unauthorized and forbidden are followed by close code 1008, and by nothing else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the error frame, then close the socket with 1008.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The socket stays open after any other error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close only after unauthorized and forbidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two messages may wait behind a turn with page actions, and further ones get busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put off the first two messages and run them when the turn ends. Answer the rest with busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit_reached comes in place of an answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the monthly ceiling before the agent runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A declined error has an empty message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send an empty string, and let the widget choose the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done has confirm_strings only when an action is held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave confirm_strings out unless an action has confirm: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A teaser&apos;s text has at most 300 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the text on the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done.answer is the tokens since the last thinking step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a thinking step after a tool&apos;s preamble, and build the answer from the same text as the tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speakable comes once in a turn, for a spoken message.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send it only when the message had spoken: true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge requests go only where the message&apos;s page allows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind the reading tool only for page.readable, and page actions only for page.actionable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prefetch opens its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave reason out of a later reading, which then has the full 5 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn has at most 40 bridge exchanges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count requests, the prefetch included, and give the agent an error for the 41st.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page_do has at most 40 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two open bridge requests share a req_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take each req_id from a counter, and never send a page_do twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bridge request is answered within 5 s, and a prefetch within 1.5 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer sooner, with what there is: the server has stopped waiting and drops this reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every bridge request gets a reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply on every path, with an empty result if need be, and leave page out of messages if there is no bridge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bridge reply has the req_id and the type that an open request calls for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy req_id from the request, reply once, and on the same socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an unanswered request, a turn sends no more of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell the agent that the screen is unavailable. An unanswered page_do may have been applied, so do not repeat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page_done&apos;s results and counts agree with its steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run steps in order, stop at the first failure, and give one result for each step tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step does not aim at an element that has left the page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the ids in page_done.removed from what the agent sees, or read the page again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A target is an id from the manifest, $new[.n] or list[n].field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take ids from the latest manifest, and reach elements that a step reveals through $new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step presses a submit button unless submit_policy is auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the press for the visitor in done.actions, and have the page refuse it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id appears once in a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each element an id of its own, also in repeated rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id keeps its label, kind and row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tie each id to its element, not to a position, and never give it to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A field holds the value that a step gave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the step reached the right element and that the page&apos;s framework saw the input. Report rejected otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a turn, a field changes only through a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unless the visitor or the page itself changed it, a step landed on the wrong element: check how targets are resolved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sensitive element has no value in a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave value out for passwords and the like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connected opens the connection, and auth follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send connected as soon as the socket opens, and wait for it before sending auth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions are used only after auth and auth_ok.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for auth_ok in the client, and refuse earlier frames in the server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chat, subscribe and push_message get subscribed, message_queued or an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer each once: subscribed with status running for a new turn, and message_queued for a busy session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ping gets a pong, and a pong needs a ping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer a ping at once, also before auth and during a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A session&apos;s events come after subscribed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send subscribed before the first event, and events only to the sockets that follow the session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn is message_start, blocks, message_delta and message_stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End every turn with message_delta and message_stop, however it ends, before starting the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block is a start, its deltas and a stop, and blocks do not overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the open block before anything else, and give its index to its deltas and its stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn&apos;s blocks are numbered upward from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the count again in each turn. A skipped number may also mean that events were lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block has only deltas of its own type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a new block for another kind of content. approval_request and approval_timeout have no deltas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every event has an event_id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each turn and block frame its id from the log, or a client cannot resume after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event ids are UUIDv7 and rise within a session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count upward within one millisecond, and when the clock steps back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event comes twice in one subscription, or again after a resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay from the event after last_event_id, and join the live stream by the same cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No event is skipped, live or after a resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay every event after last_event_id, or answer with an error when the log no longer has them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replayed event equals the live one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store each event as it is sent, and replay those bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decisions, results and time-outs follow an approval_request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the approval_request block first, and decide only what was asked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stop ends the running turn with a terminal_user_stopped block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the agent, stop the open block, and send terminal_user_stopped before ending the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks come in the order and form that Drawbridge uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, if the client copes. Drawbridge reads this form too.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>must be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be less than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a multiple of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least %1 characters long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1 characters long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must match the pattern %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at least %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must have at most %1 items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not repeat an item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SseReader</name>
    <message>
        <source>An event of the stream is over 16 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Starter</name>
    <message>
        <source>%1 exists already, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Store</name>
    <message>
        <source>a stored block is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is reading the file, so old copies of its pages remain. Run this again when it has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Give the name of a new file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stored record is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not the kind of file that was expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was written by a newer Drawbridge (format %1; this one reads up to %2), and was left untouched</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tls</name>
    <message>
        <source>Cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is over 4 MiB, too large for a PEM file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no private key for %2. It must be an RSA or EC key in PEM form, with no passphrase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ToolCallView</name>
    <message>
        <source>Tool: %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>%1: it holds no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The import was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is compressed. Unpack it, and open the HAR or JSONL file inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is broken or cut short here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no WebSocket messages. Open the browser&apos;s Network panel before the page connects. Firefox does not save them at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message %1 of %2 is not in base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message&apos;s “type” must be &quot;send&quot; or &quot;receive&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message&apos;s “data” must be a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its messages are in “%1”, which is missing or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a whole JSON object, so the file is neither a HAR nor a JSONL trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“time” must be a time in ISO 8601, such as 2027-01-31T12:00:00.000Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“from” must be &quot;client&quot; or &quot;server&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“text” must be a string that holds the frame, in base64 when “binary” is true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: a recording cannot be made here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has reached the limit of %1 GiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry %1 is missing or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no recording in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is still being recorded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UserMessageView</name>
    <message>
        <source>Send again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(a blank message)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attached: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unnamed visitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unverified %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended while you were disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited and approved by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answered by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed out, did not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed by the rule “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never allowed, did not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Denied by the rule “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdrawn, did not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ended on the other server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool ran and succeeded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool ran and failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool was not run from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool was started. It is still running, or was cut off before it gave a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Ask whoever runs the server for a new invitation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>is not a regular expression: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an origin with no path, such as https://shop.example, https://*.shop.example, http://localhost:* or &quot;null&quot; in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no agent &quot;%1&quot; under agents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every site needs a key of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no tool &quot;%1&quot; under tools or mcpServers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step needs exactly one of say, think, call, lang, wait_ms, attach, fail and decline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes only with say or think</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes only with call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must not be negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at most %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs kind: anthropic or kind: openai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goes only with kind: script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be an http:// or https:// address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs equals, one_of, below, at_most, above, at_least or matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tool has a result or an error, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be at least 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data folder %1 cannot be created.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>YamlFile</name>
    <message>
        <source>nested more than 64 deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with its aliases expanded, the file has more than a million values or 64 MiB of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this text is not UTF-8; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key must be text; put a value that starts with { in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this key is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; remove the Markdown fence (```)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; a no-break space stands here, where YAML needs a plain one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; indent with spaces, not tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the file is larger than 16 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second document starts here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::client::BridgeHandler</name>
    <message>
        <source>Read the page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::client::Connection</name>
    <message>
        <source>The connection was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server broke the WebSocket protocol (code %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the connection (code %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server closed the connection (code %1).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::client::HeldActions</name>
    <message>
        <source>It is not an http or https address.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::client::Transcript</name>
    <message>
        <source>[Cut here: the text is over %L1 characters.]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::desk::OperatorClient</name>
    <message>
        <source>The connection to the server was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server sent something that this version cannot read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server has stopped answering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost before the server answered.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::desk::T</name>
    <message>
        <source>There is no connection to the server.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::proxy::Proxy</name>
    <message>
        <source>The server&apos;s address must look like ws://HOST:PORT or wss://HOST.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the user name and password out of the server&apos;s address: the proxy passes on each client&apos;s own credentials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening on %1, beyond this machine, needs a TLS certificate and key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The proxy cannot listen on port %1, which is the server&apos;s. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::store::Store</name>
    <message>
        <source>There is no store in %1. Give the --data or --workspace that the server runs with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another server is using the data folder %1. Stop it, or choose another with --data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server cannot write to its store: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::tap::Faults</name>
    <message>
        <source>Conversation, latency and findings are known only after a frame has passed, so a fault cannot match on them. Match a field, as in .session_id=ID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches are counted from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A delay needs its length, in delay_ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This action needs the frame to send.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a WebSocket close code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There can be at most %1 faults.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::trace::Recorder</name>
    <message>
        <source>Recording has stopped, and traffic goes on. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Extract</name>
    <message>
        <source>The selection is over %1 MiB, which is too much for the clipboard. Export it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Follower</name>
    <message>
        <source>Only the first %1 frames are shown. The recording keeps the rest: export it, or read it with “drawbridge trace”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::LineReader</name>
    <message>
        <source>%1 · no reply within %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>delayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>injected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answered by a fault</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::traceindex::Summaries</name>
    <message>
        <source>session %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spoken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first audio after %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conversation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thinking · the text before is withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing to offer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attached: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after event %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the first event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heartbeat every %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>position %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>took %1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>through the proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 element</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n elements</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n in view</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n steps</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 step: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n steps: %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>nothing pressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pressed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 result</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n results</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of 1 step ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n steps ok</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>stopped at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>handled by the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>section %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>held action: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>action: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 source</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n sources</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>decided by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(binary)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no type)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::transport::Listener</name>
    <message>
        <source>Cannot listen on &apos;%1&apos;: give an IP address of this machine, or localhost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port %1 on %2 is in use by another program. Stop that one, or choose another port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on port %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ApprovalsScreen</name>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recently ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soonest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests appear here once the server can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When an agent asks for permission, its request appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests that have ended are listed on the left. If you expected some, widen the filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected, so what you see may be out of date and nothing can be decided. Trying again by itself. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentEditor</name>
    <message>
        <source>%1: added, as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number, written like 12 or 12.50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be JSON, with any text in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values must be one JSON object, between { and }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentPane</name>
    <message>
        <source>What it will use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit in a form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as JSON</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ArgumentView</name>
    <message>
        <source>It uses no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values as JSON</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::BrowserBar</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent as page_url. Edit it and press Enter to try another address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s submit_policy: whether an agent may press a submit button itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>submit: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatInput</name>
    <message>
        <source>Attach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An address…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message the agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attach an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server fetches it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This message can carry no more. Send it, and attach the rest to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a message to go with the attachment.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatPane</name>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the widget protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the session protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a new conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provoke an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 agent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no server to talk to. Messages wait until there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Check the settings, or send a message to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Reconnecting; messages wait until then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ChatSettingsDialog</name>
    <message>
        <source>Chat settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens are kept only until the console closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The embedded server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system’s authorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, unlike a browser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget key (/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget code (/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token (/v2/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agent code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made as needed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitor (/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browser language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Referrer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTM source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget (/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Submit policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may read the page (readable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent may act on the page (actionable)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages are spoken, and timed (voice_timing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for teasers (proactive_tick)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::CommandDialog</name>
    <message>
        <source>Start these commands?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace gets tools from the MCP servers below. Each runs on this computer with your rights, so start them only if you trust the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Composer</name>
    <message>
        <source>Pick page elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client to server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server to client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each element that you click in the page adds a step to a page_do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remote client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No step acts on %1. Pick a field, a button or a link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/ws, from the client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/ws, from the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/v2/ws, from the client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/v2/ws, from the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No connection is open. Send a message in the chat, or connect your widget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a frame, start from a template, or send one here from the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A credential is masked as %1. Type it in before sending.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent on %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConformanceDialog</name>
    <message>
        <source>Test a server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay a recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget protocol (/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session protocol (/v2/ws)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That of this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompts that provoke the bridge and approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count warnings as failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This console&apos;s own, or wss://agent.example/ws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fresh one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None, or as in https://shop.example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames appear in the trace as they pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the server still answer the same way?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replay sends a recording&apos;s client frames again, and compares the structure of the answers, not their wording. No approval is sent, but tools that need none run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the server keep to its protocol?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A check sends it about twenty messages, some of them wrong on purpose, and judges every answer. It never approves a tool call.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectDialog</name>
    <message>
        <source>Connect your widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To this console</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through a proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WebSocket address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session protocol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Base address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widget key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mixed content</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Content Security Policy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A site with such a policy reaches only the addresses in its connect-src. When it blocks one, nothing arrives here, and the browser&apos;s console names the policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to connect-src</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page from %1 was just refused. Allow it only if it is your own site.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is allowed until the console closes. To keep it, add it to origins in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the console between your widget and your own server. Every frame passes unchanged and appears in the trace, where faults and breakpoints can act on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console&apos;s server is not listening. Start it on a free port from the main window, or use a proxy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your widget this address and key. The workspace&apos;s agents answer it, and every frame appears in the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An https page may open this wss:// address once the browser trusts its certificate. Open the base address in a tab to see whether it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An https page may not open ws:// addresses. Most browsers make an exception for 127.0.0.1, and may ask to allow local network access first. Where yours refuses, listen with TLS and use wss://.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your server sees the page&apos;s own origin and decides about it, as it does without the proxy. Cookies for its domain are not sent to the proxy&apos;s address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The console takes pages from the origins in the workspace, by default only this machine&apos;s. When it refuses one, you can allow it here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConnectForm</name>
    <message>
        <source>Remember me on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps your token in the system&apos;s keychain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to your team&apos;s server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the invitation that you were sent. It works like a password, so keep it to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Console</name>
    <message>
        <source>No workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a workspace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent workspaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Demo workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the data &amp;folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a temporary folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspaces (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created %1. Changes apply whenever you save the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversations and recordings are deleted when this window closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No program here is set up to open %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ConversationPane</name>
    <message>
        <source>Stop turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unverified visitor. Anyone can give this name, so do not rely on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read-only. Use Reply to answer the agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier messages are not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent is waiting for this decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitor connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitor away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DecisionBar</name>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run it as shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change values, then run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not run it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer the agent instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the values above. It runs with your values in place of the agent&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run with changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not? You can leave this empty. The agent reads it, and may tell the visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer. The tool does not run: the agent takes this as its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send reply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskAlerts</name>
    <message>
        <source>Waiting for a decision: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskStatus</name>
    <message>
        <source>waiting</source>
        <comment>after a count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ended today</source>
        <comment>after a count</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every decision is saved to History before anything runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deciding as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::DeskWindow</name>
    <message>
        <source>Approvals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use another server or invitation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1) Drawbridge Desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawbridge Desk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token for %1 is kept on this computer. Paste your invitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not connected to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Trying again by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer&apos;s keychain did not take your token, so you will be asked for the invitation next time. (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you have a new invitation, paste it to carry on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your access ends at %1. Ask whoever runs the server for a new invitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a new invitation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Extractor</name>
    <message>
        <source>%1 could not be written: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FaultsPanel</name>
    <message>
        <source>Faults and breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was sent: that connection has closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame waits at a breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults, breakpoints and the composer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter terms (Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text, in any letter case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minus hides what matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent by the client, or the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A conversation or session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower than so many milliseconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An error, a warning, or a rule by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a fault did</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of a JSON field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A frame must match every term. Choose one to start from:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lint command lists the other %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Form</name>
    <message>
        <source>Choose a file for “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameEditor</name>
    <message>
        <source>A binary frame, or one over 1 MiB, cannot be edited. This is how it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent as it stands · %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::FrameMenu</name>
    <message>
        <source>Copy as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export selected frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit and resend…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break on frames like this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only this type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only this conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only this connection</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HeldView</name>
    <message>
        <source>Held frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame is held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm a fault whose action is Hold. The next frame that it matches waits here, for you to edit, forward or drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · client to server · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · server to client · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this conversation waits. The remote peer&apos;s deadlines still run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this conversation waits, and the server&apos;s bridge deadlines wait with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting behind it: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HistoryList</name>
    <message>
        <source>%1 · failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::HistoryPane</name>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between two dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1. Filter or export to see the oldest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not saved: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Inspector</name>
    <message>
        <source>Copy the frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page before / after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the conversation as a scenario…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the manifest as a page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML files (*.yaml *.yml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed by the client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed by the server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>widget to server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server to widget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>client to server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server to client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never delivered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame is selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a row of the trace to inspect it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame has no steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a page_do or its page_done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No manifest came before this batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page is drawn from manifests. Capture from the start of a turn whose page is readable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame shows no page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a page_do, a page_done or a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings on this frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Findings filter above the trace lists the frames that have some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in part. Copy gives the whole frame.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ItemView</name>
    <message>
        <source>Source: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::JsonView</name>
    <message>
        <source>The frame&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::MainWindow</name>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Drawbridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Drawbridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A console for AI agents that talk over WebSocket and act on web pages.

MIT licence. Running on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageCanvas</name>
    <message>
        <source>Simulated page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageChangesView</name>
    <message>
        <source>added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before: %1
After: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page&apos;s elements</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PageOverlay</name>
    <message>
        <source>Pick an element with the arrow keys and Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePane</name>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the page back as its file describes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the id that a step would use as its target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
The last good page stays until this file is mended and saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page files (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a page file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::PagePanel</name>
    <message>
        <source>Changes only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before · inferred from manifest #%1 and later replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before · manifest #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After · inferred from the reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After · manifest #%1, of a later turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After · manifest #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest is too long to draw whole, so only its beginning is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements of another shape are shown raw, at the end. Map their names under dialect in the workspace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace does not list all that this batch changed, so the page after it may differ.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ProxyForm</name>
    <message>
        <source>Listen with TLS, for an https site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PEM files (*.pem *.crt *.key);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its CA file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy&apos;s port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Private key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To listen with TLS, choose a certificate and its private key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop proxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relaying to %1. It goes on when this window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueList</name>
    <message>
        <source>Waiting requests</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::QueueModel</name>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecentFiles</name>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RecordingsDialog</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every run is recorded. Past %1 or %2 recordings the oldest are deleted, but never one that is pinned or imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recording now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>secrets kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1” of %2? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ReportView</name>
    <message>
        <source>Save as JUnit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is asked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the selected result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that the server sent put this to the test. A cases file can provoke more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as JUnit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JUnit reports (*.xml)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestDetails</name>
    <message>
        <source>Only the other server&apos;s own operators. You cannot decide it from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor, or you. The other server takes your decision as the visitor&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The visitor or any operator, including you. The first decision counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another operator. You cannot, as this conversation is your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators only, including you. The visitor cannot. The first decision counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <comment>after a countdown</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it ran with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An agent on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asked for permission to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is asking for permission to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it asked to use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it will use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who may decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If nobody decides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request ends at %1 and the tool does not run. History records a time-out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asked at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History shows how it ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its values were erased with the conversation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RequestPane</name>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values go on below. Scroll down to read them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the agent? This request is withdrawn, and the agent says nothing more until the visitor writes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your decision did not count: “%1” had already ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your decision on “%1” was not confirmed. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleEditor</name>
    <message>
        <source>Frame to send</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A filter, as in the trace. An empty one matches every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intercept and answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::RuleList</name>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delay by %L1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>match %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armed · fired × %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fired × %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save in workspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a preset above or add your own, then send a message. A fault acts on the server, the simulator and the proxy alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved faults start disarmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The demo workspace cannot be changed. Open one of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next manifest arrives after the prefetch&apos;s deadline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next page_do is applied, and its page_done is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection is lost at the third piece of the next answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame that ends the next turn comes twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next page_do waits for you to edit, forward or drop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add fault</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::ServerStatus</name>
    <message>
        <source>Copy the address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not listening</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::SidePanel</name>
    <message>
        <source>Reply and fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step and target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none, due within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connection %1 opened with this request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was closed normally.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side went away, as when a page is left or a server shuts down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was lost, with no close frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The server refused the key, the token or the origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message was too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The client did not answer the heartbeat, and should reconnect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection was closed with the code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary frame, shown in hexadecimal. Neither protocol has those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame is not JSON, so it is shown as it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection has not shown either protocol, so the fields are not explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This side of the protocol has no such frame, so the fields are not explained.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StationNotices</name>
    <message>
        <source>%1
The last good version stays in force until the file is mended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Turns end in an error until the data folder can be written again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Traffic goes on, but it is not traced until you restart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This workspace wants to start MCP servers on this computer. Their tools are missing until you allow that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the commands…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::StepList</name>
    <message>
        <source>Steps and their results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Op</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value read back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Suggestions</name>
    <message>
        <source>Write a message. Every frame it causes appears in the trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a message, or try one of these:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TextBlock</name>
    <message>
        <source>[image: %1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more character(s) are in the trace.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll or press + and − to zoom, drag to move, double-click or press 0 to see it all. Click a bar, or use the arrow keys, to select its frame.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TimelineScene</name>
    <message>
        <source>Turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefetch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 · %3 · deadline %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 · running for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 · failed after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1 · cut off after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deadline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceActions</name>
    <message>
        <source>Open trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export shown frames…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the newest frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show cleared frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceFiles</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the file %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines, a frame a line (*.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HAR, for browsers&apos; developer tools (*.har)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces (*.har *.jsonl *.ndjson *.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the recording “%1” of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1, with credentials unmasked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another file is still being read or written. Wait for it or cancel it, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceModel</name>
    <message>
        <source>#</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>client to server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>server to client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded. Click the arrow or press Right to see each frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Since frame %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceNotices</name>
    <message>
        <source>Show all frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inspector shows a frame that the table now hides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused. Traffic goes on and is still recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier frames are hidden. They stay in the recording.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing connected during that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frames yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a message in the chat, or connect your own widget to this server. You can also drop a HAR or JSONL file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame so far breaks a rule of its protocol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter, the buttons beside it, or the choice of connection hides them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No new frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames appear here as they come.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceStatus</name>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose whose frames the trace shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only the frames with findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>connections</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>frames</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Reading… %1 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets masked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Secrets are kept in this trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln errors</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 late reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln late replies</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln warnings</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>All connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (closed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an older one, filter with conn:c1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all connections</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceTable</name>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TraceToolBar</name>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recordings and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Client</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::TranscriptView</name>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>drawbridge::ui::Workbench</name>
    <message>
        <source>Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent traces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a &amp;message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat &amp;settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a page…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faults and composer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect your &amp;widget…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Proxy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check a server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replay a recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next pane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset their sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a free port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A widget was refused, because the workspace does not list its origin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
