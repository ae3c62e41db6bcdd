// Each limit, tried through its real interface, with the program under a cap on memory and a deadline.
// A row of the tables in limits/ is [what, the outcome due, a function that tries it and gives the outcome].
const { setTimeout: sleep } = require('node:timers/promises');
const { program, MiB, timed, attempt, serve, proxyTo, connect, figure, report } = require('./rig.cjs');

const rows = ['connections', 'server', 'agents', 'testers', 'files'].flatMap((table) => require(`./limits/${table}.cjs`));
const capMiB = 1024;
const deadlineSeconds = 30;

async function tryRow([what, due, work]) {
  const over = new AbortController();
  const options = { cap: capMiB, quiet: true, signal: over.signal };
  const servers = [];
  const kept = (server) => (servers.push(server), server);
  const capped = {
    serve: async (workspace) => kept(await serve(workspace, options)),
    proxyTo: async (port) => kept(await proxyTo(port, options)),
    command: (...args) => attempt(program, args, options),
  };
  const workThenShortTurn = async () => {
    const outcome = await work(capped);
    for (const { port } of servers) await (await connect(port, '/ws')).turn('hello');
    return outcome;
  };
  let outcome;
  const time = await timed(async () => {
    outcome = await Promise.race([workThenShortTurn().catch((error) => sleep(200, `failed: ${error.message}`)),
      sleep(1000 * deadlineSeconds, `no end in ${deadlineSeconds} s`)]);
  });
  const dead = servers.find(({ child }) => child.signalCode ?? child.exitCode);
  const used = dead ? [] : servers.map((server) => `, ${server.cpuMs()} ms of CPU, ${figure(server.memory('VmHWM') / MiB)} MiB`);
  if (dead) outcome = `died: ${dead.child.complaint.trim().split('\n').at(-1) || dead.child.signalCode}`;
  over.abort();
  const met = !dead && due.test(outcome);
  report(what, `${outcome.replace(/\/\S*\/(\d+-)?/g, '').replace(/\s+/g, ' ').slice(0, met ? 70 : 300)} (${figure(time)} ms${used})`, !met && due.source, met);
}

exports.limits = async (pattern) => {
  // A few at once, because some rows only wait.
  const queue = rows.filter(([what]) => pattern.test(what)).values();
  await Promise.all([1, 2, 3].map(async () => {
    for (const row of queue) await tryRow(row);
  }));
};
