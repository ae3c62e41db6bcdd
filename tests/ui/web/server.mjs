// The real server on a free port, and plain clients of it. DRAWBRIDGE names the executable.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { eventually, require } from "./widget/rig.mjs";

export class Server {
  folder = mkdtempSync(path.join(tmpdir(), "drawbridge-web-"));
  options = ["--workspace", path.join(this.folder, "workspace.yaml"), "--data", path.join(this.folder, "data")];

  constructor(workspace) {
    writeFileSync(this.options[1], workspace);
  }

  /** After the first time, on the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawn(process.env.DRAWBRIDGE, ["serve", "--port", port, ...this.options]);
    let output = "";
    let complaints = "";
    this.process.stdout.on("data", (text) => {
      output += text;
    });
    this.process.stderr.on("data", (text) => {
      complaints += text;
    });
    this.url = await eventually(() => {
      if (this.process.exitCode !== null) throw new Error(`The server did not start. ${complaints}`);
      return output.match(/http:\/\/[\d.:]+/)?.[0];
    }, "the server's address");
  }

  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs a command on this server's workspace and data, and gives what it prints. */
  run(...words) {
    return String(execFileSync(process.env.DRAWBRIDGE, [...words, ...this.options], { stdio: "pipe" })).trim();
  }

  /** Gives the frames that have come, a way to send one, and a way to wait for the first of a type. */
  async connect(route) {
    const socket = new (require("ws"))(this.url.replace("http", "ws") + route);
    const frames = [];
    socket.on("message", (data) => frames.push(JSON.parse(data)));
    socket.on("error", () => {});
    await once(socket, "open");
    return {
      socket,
      frames,
      send: (frame) => socket.send(JSON.stringify(frame)),
      find: (type, fits = () => true) =>
        eventually(() => frames.find((frame) => frame.type === type && fits(frame)), type),
    };
  }

  async operator(name, ...groups) {
    const token = this.run(
      "token",
      "--sub",
      name,
      "--role",
      "operator",
      ...groups.flatMap((group) => ["--group", group]),
    );
    const client = await this.connect("/operator/ws");
    client.send({ type: "auth", token });
    return client;
  }
}
