// Workspaces, pages, traces, recordings and filters, through the commands that read them.
const fs = require('node:fs');
const { MiB, scratchFile, times, run, serve, connect } = require('../rig.cjs');

const works = /^exit [01]($| )/;
const refused = (words) => new RegExp(`^exit 2 .*(${words})`, 's');
const greeting = '{"widget_key":"k","message":"hi"}';
const brackets = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** A file of that size that takes no room: `head`, and then zeros. */
function sparse(head, size) {
  const file = scratchFile('sparse', head);
  fs.truncateSync(file, size);
  return file;
}

const workspace = (file) => (capped) => capped.command('lint', scratchFile('trace', line(greeting)), '--workspace', file());
const yaml = (text) => workspace(() => scratchFile('workspace.yaml', text()));
/** A workspace with that as a call's arguments, which may be anything and begin at its eighth level. */
const args = (text) => yaml(() => `agents: {default: {scenarios: [{steps: [{call: read_page, args: {${text()}}}]}]}}`);
const aliases = (levels, leaf = 'x') => [`a0: &a0 ${leaf}`, ...times(levels, (n) => `a${n + 1}: &a${n + 1} [${times(10, () => `*a${n}`)}]`)].join(', ');

const page = (elements) => async (capped) => capped.command('simulate', `ws://127.0.0.1:${(await capped.serve()).port}/ws`, '--key', 'k', '--say', 'hi',
  '--page', scratchFile('page.yaml', JSON.stringify({ title: 'A page', url: 'https://shop.example', sections: [{ id: 's', elements: elements() }] })));
const inputs = (count, more) => times(count, (n) => ({ id: `e${n}`, kind: 'input', ...more }));

const line = (text, n = 0) => `${JSON.stringify({ time: '2027-01-31T12:00:00Z', connection: `c${n + 1}`, from: 'client', text })}\n`;
const entry = (data) => ({ startedDateTime: '2027-01-31T12:00:00Z', request: { url: 'ws://shop.example/ws' }, _webSocketMessages: [{ type: 'send', time: 1.8e9, opcode: 1, data }] });
const har = (entries, extra = 0) => `{"log":{"extra":${extra},"entries":${JSON.stringify(entries)}}}`;
const lint = (text) => (capped) => capped.command('lint', scratchFile('trace', text()));
const filter = (terms, text = 'hello') => (capped) => capped.command('trace', scratchFile('trace', line(text).repeat(100)), '--filter', terms);

/** Lints a real recording, after `damage` has had its file. */
const recording = (damage) => async (capped) => {
  const server = await serve();
  await (await connect(server.port, '/ws')).turn('hello');
  await server.stop();
  const file = `${server.data}/recordings/${fs.readdirSync(`${server.data}/recordings`).find((name) => name.endsWith('.recording'))}`;
  await damage(file);
  return capped.command('lint', file);
};
const updated = (change) => recording((file) => run('sqlite3', [file, `UPDATE blocks SET ${change}`]));

/** A zstd frame that claims that many bytes, and holds that many MiB of zeros, which read as empty frames. */
function zeros(claimed, held) {
  const size = Buffer.alloc(8);
  size.writeBigUInt64LE(BigInt(claimed));
  return `data = x'28b52ffde0${size.toString('hex')}${'02001000'.repeat(8 * held)}010000'`;
}

module.exports = [
  ['YAML of 16 MiB', works, yaml(() => 'tools: {}\n#'.padEnd(16 * MiB, 'x'))],
  ['YAML of 16 MiB and a byte', refused('16 MiB'), yaml(() => 'tools: {}\n#'.padEnd(16 * MiB + 1, 'x'))],
  ['YAML of 100 GiB', refused('16 MiB'), workspace(() => sparse('#', 100 * 1024 * MiB))],
  ['YAML without end', refused(''), workspace(() => '/dev/zero')],
  ['YAML of 990,000 values', works, args(() => `a: [${'0,'.repeat(990_000)}0]`)],
  ['YAML of eight million values', refused('commas'), args(() => `a: [${'0,'.repeat(8e6)}0]`)],
  ['YAML of 400,000 keys', works, args(() => times(4e5, (n) => `k${n}: 0`).join(', '))],
  ['YAML of 300,000 anchors', works, args(() => `a: [${times(3e5, (n) => `&k${n} 0, *k${n}`).join(', ')}]`)],
  ['YAML aliases for 10^5 values', works, args(() => aliases(5))],
  ['YAML aliases for 10^30 values', refused('values'), args(() => aliases(30))],
  ['YAML aliases for 10 GB of text', refused('text|large'), args(() => aliases(4, 'x'.repeat(1e6)))],
  ['YAML alias inside itself', refused(''), args(() => 'a: &a [*a]')],
  ...[[64, works], [66, refused('deep')], [1e6, refused('deep')], [4e6, refused('brackets')]].map(([depth, due]) => [`YAML of ${depth} levels`, due, args(() => `a: ${brackets(depth - 8)}`)]),
  ['YAML aliases for 10,000 levels', refused('deep'), args(() => `a0: &a0 x, ${times(1e4, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`).join(', ')}`)],
  ['a workspace of 50,000 sites', works, yaml(() => JSON.stringify({ sites: times(5e4, (n) => ({ key: `k${n}` })) }))],
  ['a workspace of 50,000 tools', works, yaml(() => JSON.stringify({ tools: Object.fromEntries(times(5e4, (n) => [`t${n}`, {}])),
    agents: { default: { scenarios: times(5e4, (n) => ({ when: `t${n}`, steps: [{ call: `t${n}` }] })) } } }))],
  ...[[200, /listening/], [201, /at most 200/]].map(([count, due]) => [`a workspace of ${count} faults`, due, (capped) =>
    capped.serve({ faults: times(count, () => ({ match: 'type:token', action: 'drop' })) }).then(() => 'listening', (error) => error.message)]),

  ['a page of 19,999 elements', /^exit 0/, page(() => inputs(19_999))],
  ['a page of 20,001 elements', refused('elements'), page(() => inputs(20_001))],
  ['a page with two billion rows', refused('rows|elements'), page(() => [{ id: 'l', kind: 'list', rows: 2e9, fields: inputs(2) }])],
  ['a page of 1,900,000 characters', /^exit 0/, page(() => inputs(19, { value: 'x'.repeat(1e5) }))],
  ['a page of 2,100,000 characters', refused('text|characters'), page(() => inputs(21, { value: 'x'.repeat(1e5) }))],
  ['a page whose rows repeat 1 GB', refused('text|characters'), page(() => [{ id: 'l', kind: 'list', rows: 1e4, fields: inputs(1, { label: 'x'.repeat(1e5) }) }])],
  ['a field of 100,001 characters', refused('value'), page(() => inputs(1, { value: 'x'.repeat(100_001) }))],
  ['a field of 1,001 options', refused('options'), page(() => [{ id: 'e', kind: 'select', options: times(1001, (n) => `o${n}`) }])],
  ['a field of 50,001 px', refused('width'), page(() => inputs(1, { width: 50_001 }))],

  ['JSONL: a frame of 100 MiB', works, lint(() => line(JSON.stringify({ widget_key: 'k', message: 'x'.repeat(100 * MiB) })))],
  ['JSONL: a frame of 30 million values', works, lint(() => line(`{"type":"page_elements","elements":[${'0,'.repeat(3e7)}0]}`))],
  ['JSONL: a frame of a million levels', works, lint(() => line(brackets(1e6)))],
  ['JSONL: a line of a million levels', refused('deep|nest'), lint(() => `${line('a')}{"x":${brackets(1e6)}}`)],
  ['JSONL: 200,000 connections', works, lint(() => times(2e5, (n) => line(greeting, n)).join(''))],
  ['JSONL: 200,000 unanswered messages', works, lint(() => line(greeting).repeat(2e5))],
  ['JSONL: a line of 3 GiB', refused(''), (capped) => capped.command('lint', sparse('{"text":"', 3 * 1024 * MiB))],
  ['JSONL: a file of 5 GiB', refused('4 GiB'), (capped) => capped.command('lint', sparse(line('a'), 5 * 1024 * MiB))],
  ['a trace without end', refused(''), (capped) => capped.command('lint', '/dev/zero')],
  ['HAR: 250 levels', works, lint(() => har([entry('a')], brackets(250)))],
  ['HAR: a million levels', refused('deep|nest'), lint(() => har([entry('a')], brackets(1e6)))],
  ['HAR: 100,000 sockets', works, lint(() => har(times(1e5, () => entry(greeting))))],
  ['HAR: a frame of 257 MiB', refused('256 MiB'), lint(() => har([entry('x'.repeat(257 * MiB))]))],

  ['a recording, whole', /^exit 0/, recording(() => {})],
  ['a recording cut in half', refused('malformed'), recording((file) => fs.truncateSync(file, fs.statSync(file).size / 2))],
  ['a block cut short', refused('damaged'), updated('data = substr(data, 1, 30)')],
  ['a block that claims 1 GiB and a byte', refused('damaged'), updated(zeros(2 ** 30 + 1, 0))],
  ['a block that claims an exabyte', refused('damaged'), updated(zeros(2 ** 60, 0))],
  ['a block that expands to 67 million frames', refused('damaged'), updated(zeros(256 * MiB, 256))],
  ['a block that counts a trillion frames', /^exit [012]/, updated('entries = entries + 1e12, frames = frames + 1e12')],

  ['a filter of 10,000 terms', works, filter(times(1e4, (n) => `-w${n}`).join(' '))],
  ['a filter 50,000 fields deep', /^exit [012]/, filter(`${'.a'.repeat(5e4)}=1`)],
  ['a filter of 50,000 groups', refused(''), filter(`/${'('.repeat(5e4)}${')'.repeat(5e4)}/`)],
  ["a filter's pattern on one long run", /^exit [012] ./, filter('/(a+)+$/', `${'a'.repeat(31_000)}!`)],
  ["a filter's pattern on many short runs", /^exit [012] ./, filter('/(a+)+$/', `${'a'.repeat(17)}!`.repeat(1700))],
  ["a filter's wildcards on a long type", works, filter(`type:${'*a'.repeat(20)}*b`, JSON.stringify({ type: 'a'.repeat(1000) }))],
];
