"""An MCP server for tests: fakemcp.py modern|legacy|silent|fragile. It lists one tool to a page."""
import json
import os
import sys

generation = sys.argv[1]
TOOLS = ["echo", "environment", "hang", "crash", "cancelled", "refuse", "relist"]
initialized = False
relisting_call = None
cancelled = []


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def call(name, arguments):
    if name == "crash":
        os._exit(3)
    text = {"environment": sorted(os.environ), "cancelled": cancelled}.get(name, arguments)
    return {"content": [{"type": "text", "text": json.dumps(text)}], "isError": name == "refuse"}


print("a banner that is not JSON", flush=True)
for line in sys.stdin:
    message = json.loads(line)
    method, params, id_ = message.get("method"), message.get("params", {}), message.get("id")
    ready = "_meta" in params if generation == "modern" else initialized
    if method == "server/discover" and generation == "modern":
        send(id=id_, result={"supportedVersions": ["2026-07-28"], "capabilities": {}})
    elif method == "server/discover" and generation == "fragile":
        sys.exit(1)
    elif method == "initialize" and generation != "modern":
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
        tool = {"name": TOOLS[page], "inputSchema": {"type": "object"}, "annotations": {"readOnlyHint": True}}
        send(id=id_, result={"tools": [tool], **({"nextCursor": "x" * page} if page + 1 < len(TOOLS) else {})})
    elif method == "tools/call" and ready:
        if params["name"] == "relist":
            relisting_call = id_
            send(method="notifications/tools/list_changed")
        elif params["name"] != "hang":
            send(id=id_, result=call(params["name"], params["arguments"]))
    elif method and generation != "silent":
        send(id=id_, error={"code": -32601, "message": "Method not found"})
