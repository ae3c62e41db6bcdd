// A disk that fills: under a server at work, and under each command that writes a file. It runs only when it is named.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { setTimeout: sleep } = require('node:timers/promises');
const { program, MiB, scratchPath, killAll, start, until, attempt, serve, exported, connect, report } = require('./rig.cjs');
const { message, tally, answers, status } = require('./peers.cjs');
const { witnesses, agentsFor } = require('./witnesses.cjs');

const disk = process.env.BENCH_DISK;
const rounds = Number(process.env.BENCH_ROUNDS ?? 40);
const namesTheCause = /full|no space/i;
const brief = (text) => text.replaceAll(`${disk}/`, '').replace(/\s+/g, ' ');
const free = () => fs.rmSync(`${disk}/ballast`);

async function fill(bytesLeft = 0) {
  await assert.rejects(async () => {
    for (const zeros = Buffer.alloc(4 * MiB); ;) await fs.promises.appendFile(`${disk}/ballast`, zeros);
  }, { code: 'ENOSPC' });
  fs.truncateSync(`${disk}/ballast`, fs.statSync(`${disk}/ballast`).size - bytesLeft);
}

async function serving(agent) {
  // Slow enough that the sessions do not fill the disk by themselves.
  const { errors, attend, carryOn, verify } = await witnesses(`${disk}/data`, { agent, words: 30, delay_ms: 8 });
  const counts = { refusals: 0, kills: 0 };
  const complaints = [];
  let server = await attend({ quiet: true });
  for (let round = 0; round < rounds; round++) {
    assert.ok(await carryOn(), `the server does not carry on when there is room. ${server.child.complaint}`);
    await sleep(Math.random() * 50);
    const before = errors.length;
    await fill(4096 * Math.floor(Math.random() * 16));
    // The store has room of its own for a while, in its write-ahead log.
    if (await until(() => errors.length > before, Math.random() * 1000)) counts.refusals++;
    await sleep(Math.random() * 100);
    if (Math.random() < 0.5) {
      counts.kills++;
      assert.equal((await server.stop('SIGKILL'))[1], 'SIGKILL', 'the server had ended by itself');
      await sleep(50);
      server = await attend({ quiet: true }).catch((error) => void complaints.push(error.message.split(': ').at(-1)));
      if (server) await sleep(Math.random() * 200);
    }
    free();
    server ??= await attend({ quiet: true });
  }
  await server.stop('SIGKILL');
  await sleep(50);
  assert.ok(counts.refusals > 0, 'no client was ever refused');
  report(`${rounds} full disks, with a ${agent}`, `clients refused on ${counts.refusals}; ${counts.kills} kills while full; ${await verify()}`);
  const told = errors.map(({ code, message }) => `${code}: ${message}`);
  for (const [what, texts] of [['what clients are told', told], ['what a start on a full disk says', complaints]])
    report(what, brief([...new Set(texts)].join(' | ')), 'names the cause', texts.every((text) => namesTheCause.test(text)));
  const recordings = fs.readdirSync(`${disk}/data/recordings`).filter((name) => name.endsWith('.recording'));
  const outcomes = [];
  for (const name of recordings) outcomes.push((await attempt(program, ['trace', `${disk}/data/recordings/${name}`])).replace(/\S+\.recording: /, ''));
  report('opening the recordings left behind', tally(outcomes), 'all open', outcomes.every((outcome) => /^exit 0|no frames/.test(outcome)));
}

/** What each interface answers while the store cannot grow and afterwards, and what becomes of the recording. */
async function refusing() {
  const server = await serve({ data: `${disk}/refusing` }, { quiet: true });
  const ask = async () => [await answers(server, '/ws', [message('hi')]), await status(server, '/message', { message: 'hi' }),
    await status(server, '/v2/chat', { message: 'hi' }), await status(server, '/healthz')].join(', ');
  const expect = async (what, due) => {
    let outcome;
    for (let tries = 0; tries < 100 && (outcome = await ask()) !== due; tries++) await sleep(50);
    report(`/ws, /message, SSE, /healthz: ${what}`, outcome, outcome !== due && due, outcome === due);
  };
  await ask();
  await sleep(200);
  await fill();
  await expect('full', 'agent_error, HTTP 502, HTTP 503, HTTP 503');
  const told = await until(() => /recording/i.test(server.child.complaint), 2000);
  free();
  await expect('room again', 'done, HTTP 200, HTTP 200, HTTP 200');
  await server.stop();
  const kept = fs.readFileSync(await exported(server.data, 'jsonl'), 'utf8').split('\n').length - 1;
  report('the recording', `${told ? 'says that it stopped' : 'says nothing'}, and opens with ${kept} frames`, 'says so', told && kept > 0);
}

/** Each command must fail and name the cause. A file that it names itself must not be left behind. */
async function writing() {
  const server = await serve({ scenarios: [{ when: 'act', steps: [{ call: 'act' }, { say: 'No.' }] }], tools: { act: { approval: 'deny' } } });
  const widget = await connect(server.port, '/ws');
  for (let turn = 0; turn < 200; turn++) await widget.turn('act');
  await sleep(200);
  const [data, url, out] = [['--data', server.data], [`ws://127.0.0.1:${server.port}/ws`, '--key', 'k'], `${disk}/out`];
  const har = await exported(server.data, 'har');
  const toOutput = { output: `${out}/file` };
  const commands = [
    ['backup', ['backup', `${out}/file`, ...data]],
    ['export as JSONL', ['trace', ...data], toOutput],
    ['export as HAR', ['trace', ...data, '--format', 'har'], toOutput],
    ['audit', ['audit', ...data, '--format', 'csv'], toOutput, 'small'],
    ['importing a HAR', ['trace', har], { env: { TMPDIR: out } }],
    ['lint', ['lint', ...data, '--format', 'json'], toOutput, 'small'],
    ['extract', ['extract', 'scenario', ...data], toOutput, 'small'],
    ['token', ['token', '--sub', 'a', ...data], toOutput, 'small'],
    ['simulate', ['simulate', ...url, '--say', 'hi'], toOutput, 'small'],
    ['simulate --state', ['simulate', ...url, '--say', 'hi', '--state', `${out}/file`], {}, 'small'],
    ['replay --junit', ['replay', har, ...url, '--junit', `${out}/file`], {}, 'small'],
    ['init', ['init', `${out}/file`], {}, 'small'],
  ];
  for (const [what, args, options, small] of commands) {
    fs.mkdirSync(out);
    await fill(small ? 0 : 8192);
    const outcome = await attempt(program, args, options);
    const left = options?.output ? [] : fs.readdirSync(out);
    report(what, `${brief(outcome)}${left.length ? `; leaves ${left}` : ''}`, 'fails clearly',
      /^exit [12] /.test(outcome) && namesTheCause.test(outcome) && !left.length);
    free();
    fs.rmSync(out, { recursive: true });
  }
}

exports.disk = async (pattern) => {
  if (disk) {
    for (const trial of [writing, refusing]) await trial();
    for (const agent of agentsFor(pattern)) {
      await serving(agent);
      await killAll();
      fs.rmSync(`${disk}/data`, { recursive: true });
    }
    return;
  }
  // This part runs itself again, where it can mount a small disk that no other process sees.
  const mounted = ['-rm', 'sh', '-c', 'mount -t tmpfs -o size=256m none "$BENCH_DISK" && exec "$@"', 'sh'];
  const [exit] = await start('unshare', [...mounted, process.execPath, require.main.filename, `disk:${pattern.source}`],
    { env: { BENCH_DISK: fs.mkdtempSync(scratchPath('disk')) }, stdout: 'inherit' }).ended;
  if (exit !== 0) process.exitCode = 1;
};
