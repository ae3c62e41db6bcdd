"""An MCP server for tests: fakemcp.py GENERATION. It lists one tool to a page.

modern and legacy follow their era. silent ignores what it does not know, and fragile ends on the probe. slow and touchy
are modern, and answer the probe only once initialize has come: slow refuses that first, and touchy ends on it.
"""
import json
import os
import sys

generation = sys.argv[1]
TOOLS = ["echo", "environment", "hang", "crash", "cancelled", "refuse", "relist", "setting", "leak", "grow"]
modern = generation in ("modern", "slow", "touchy")
subscribed = False
held_probe = None
DISCOVERY = {"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {"listChanged": True}}}
initialized = False
relisting_call = None
cancelled = []


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def call(name, arguments):
    if name == "crash":
        os._exit(3)
    if name == "leak":
        print("the key is", os.environ["KEY"], file=sys.stderr, flush=True)
        return {"content": [{"type": "text", "text": "bad key " + os.environ["KEY"]}], "isError": True}
    if name == "grow":
        TOOLS.append("grown")
        if subscribed or not modern:
            send(method="notifications/tools/list_changed")
    setting = [os.path.basename(os.getcwd()), os.environ.get("KEY"), *sys.argv[2:]]
    text = {"environment": sorted(os.environ), "setting": setting, "cancelled": cancelled}.get(name, arguments)
    return {"content": [{"type": "text", "text": json.dumps(text)}], "isError": name == "refuse"}


print("a banner that is not JSON", flush=True)
for line in sys.stdin:
    message = json.loads(line)
    method, params, id_ = message.get("method"), message.get("params", {}), message.get("id")
    ready = "_meta" in params if modern else initialized
    holds_probe = generation == "slow" or (generation == "touchy" and not os.path.exists("ended-once"))
    if method == "server/discover" and holds_probe:
        held_probe = id_
    elif method == "server/discover" and modern:
        send(id=id_, result=DISCOVERY)
    elif method == "initialize" and generation == "slow":
        send(id=id_, error={"code": -32601, "message": "Method not found"})
        send(id=held_probe, result=DISCOVERY)
    elif method == "initialize" and generation == "touchy":
        open("ended-once", "w").close()
        send(id=held_probe, result=DISCOVERY)
        sys.exit(1)
    elif method == "subscriptions/listen" and modern and ready:
        subscribed = params["notifications"]["toolsListChanged"]
    elif method == "server/discover" and generation == "fragile":
        sys.exit(1)
    elif method == "initialize" and not modern:
        send(id="from-the-server", method="ping")
        send(id=id_, result={"protocolVersion": "2024-11-05", "capabilities": {}})
    elif method == "notifications/initialized":
        initialized = True
    elif method == "notifications/cancelled":
        cancelled.append(params["reason"])
    elif method == "tools/list" and relisting_call:
        send(id=id_, error={"code": -32603, "message": "Internal error"})
        send(id=relisting_call, result=call("relist", "finished"))
    elif method == "tools/list" and ready:
        page = len(params["cursor"]) + 1 if "cursor" in params else 0
        annotations = {"readOnlyHint": True, "title": "Title of " + TOOLS[page]}
        tool = {"name": TOOLS[page], "inputSchema": {"type": "object"}, "annotations": annotations}
        send(id=id_, result={"tools": [tool], **({"nextCursor": "x" * page} if page + 1 < len(TOOLS) else {})})
    elif method == "tools/call" and ready:
        if params["name"] == "relist":
            relisting_call = id_
            send(method="notifications/tools/list_changed")
        elif params["name"] != "hang":
            send(id=id_, result=call(params["name"], params["arguments"]))
    elif method and generation != "silent":
        send(id=id_, error={"code": -32601, "message": "Method not found"})
