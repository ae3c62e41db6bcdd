// What a company's own systems cost: calls to its API, its customers' tokens, and a day's conversations.
const { generateKeyPairSync, randomBytes, sign, createHmac } = require('node:crypto');
const fs = require('node:fs');
const { MiB, scratchFile, times, timed, serve, connect, quantile, figure, report } = require('./rig.cjs');
const { backEnd, modelAgent } = require('./backends.cjs');

const count = Number(process.env.BENCH_ROUNDS ?? 2000);
const unlimited = { account_per_minute: null, visitor_per_minute: null, visitor_per_day: null };
const siteWith = (identity) => ({ key: 'k', widgets: { default: { agent: 'default' } }, limits: unlimited, identity });

/** The median time of a turn on /ws, for each of these frames in turn. */
async function medianTurn({ port }, frames) {
  const widget = await connect(port, '/ws');
  const took = [];
  for (const frame of frames) took.push(await timed(() => widget.ask([{ widget_key: 'k', ...frame }], 'done')));
  widget.socket.terminate();
  return quantile(took, 0.5);
}

function signIn(alg) {
  const claims = { issuer: 'id', audience: 'shop' };
  const tokenWith = (signature) => (sub) => {
    const signed = [{ alg, kid: 'a' }, { iss: 'id', aud: 'shop', sub, exp: 4e9 }].map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
    return `${signed}.${signature(signed).toString('base64url')}`;
  };
  if (alg === 'HS256') {
    const secret = randomBytes(32).toString('hex');
    return { identity: { ...claims, secret_env: 'SIGN_IN' }, env: { SIGN_IN: secret }, token: tokenWith((text) => createHmac('sha256', secret).update(text).digest()) };
  }
  const { publicKey, privateKey } = alg === 'RS256' ? generateKeyPairSync('rsa', { modulusLength: 2048 }) : generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const jwks_file = scratchFile('keys.json', JSON.stringify({ keys: [{ ...publicKey.export({ format: 'jwk' }), kid: 'a' }] }));
  return { identity: { ...claims, jwks_file }, token: tokenWith((text) => sign('sha256', Buffer.from(text), { key: privateKey, dsaEncoding: 'ieee-p1363' })) };
}

exports.tokens = async () => {
  for (const alg of ['RS256', 'ES256', 'HS256']) {
    const { identity, env, token } = signIn(alg);
    // The tool runs only for a verified customer, so a token that is merely refused quickly cannot pass for a fast one.
    const server = await serve({ sites: [siteWith(identity)], tools: { who: { approval: 'auto', result: '{{user.sub}}' } },
      scenarios: [{ when: '^who', steps: [{ call: 'who' }, { say: '{{result}}' }] }] }, { env });
    const { answer } = await (await connect(server.port, '/ws')).ask([{ widget_key: 'k', message: 'who', user_token: token('first') }], 'done');
    const frames = times(count, (n) => ({ message: 'hello', user_token: token(`customer-${n}`) }));
    const plain = await medianTurn(server, times(count, () => ({ message: 'hello' })));
    const [fresh, known] = [await medianTurn(server, frames), await medianTurn(server, frames)];
    report(`${alg} token, added to a turn`, `${figure(fresh - plain)} ms when new, ${figure(known - plain)} ms when seen before`,
      'under 2 ms', answer === 'first' && fresh - plain < 2);
    await server.stop();
  }
};

exports.tools = async () => {
  const api = await backEnd();
  const http = { method: 'POST', url: `${api.url}/orders/{{args.text}}/refund`, headers: { Authorization: 'Bearer ${SHOP_KEY}' } };
  const rules = [{ when: { text: { equals: 'audited' } }, approval: 'auto' }];
  const server = await serve({ tools: { canned: { approval: 'auto' }, plain: { approval: 'auto', http }, audited: { rules, http } },
    scenarios: ['canned', 'plain', 'audited'].map((call) => ({ when: `^${call}`, steps: [{ call, args: { text: call } }, { say: 'Done.' }] })) },
  { env: { SHOP_KEY: 'a key for the benchmarks' } });
  const turnWith = (message, turns = count) => medianTurn(server, times(turns, () => ({ message })));
  const [canned, plain, audited] = [await turnWith('canned'), await turnWith('plain'), await turnWith('audited')];
  report('an HTTP tool, added to a turn', `${figure(plain - canned)} ms at the median`, 'under 5 ms', plain - canned < 5 && api.seen.length === 2 * count);
  report('the same, with its verdict flushed to the disk first', `${figure(audited - canned)} ms at the median`);
  const each = Math.ceil(count / 50);
  const ms = await timed(() => Promise.all(times(50, () => turnWith('plain', each))));
  report('50 visitors calling it at once', `${figure(50 * each / ms * 1000)} calls a second`);
};

/** A conversation is a signed-in customer's four messages, with five replies of 100 tokens and one audited HTTP call. */
exports.capacity = async () => {
  const [api, { identity, token }] = [await backEnd(), signIn('RS256')];
  const server = await serve({ sites: [siteWith(identity)], agents: await modelAgent(['refund']),
    tools: { refund: { rules: [{ when: { text: { matches: '.*' } }, approval: 'auto' }], input_schema: { type: 'object' },
      http: { method: 'POST', url: `${api.url}/refund`, headers: { 'X-Customer': '{{user.sub}}' } } } } });
  const tokens = times(Math.ceil(count / 2), (n) => token(`customer-${n}`));
  const conversations = tokens.length;
  const cpuBefore = server.cpuMs();
  const ms = await timed(() => Promise.all(times(200, async () => {
    for (let user_token; (user_token = tokens.pop());) {
      let conversation_id;
      const widget = await connect(server.port, '/ws', (frame) => (conversation_id ??= frame.conversation_id));
      // Tokens come one by one, as a real model's do, which costs the server far more than a burst.
      for (const more of ['', '', ', call refund', ''])
        await widget.ask([{ widget_key: 'k', message: `100 tokens every 20 ms${more}`, conversation_id, user_token }], 'done');
      widget.socket.close();
    }
  })));
  const cpuEach = (server.cpuMs() - cpuBefore) / conversations;
  await server.stop();
  const bytesIn = (folder) => fs.readdirSync(folder, { withFileTypes: true }).reduce((sum, entry) => sum + (entry.isFile() ? fs.statSync(`${folder}/${entry.name}`).size : 0), 0);
  report(`${figure(conversations)} conversations, 200 at once`, `${figure(conversations / ms * 86_400_000)} a day at this pace; ${figure(cpuEach)} ms of CPU each`,
    'every call made', api.seen.length === conversations);
  report('conversations a day on a tenth of one core', figure(8_640_000 / cpuEach));
  report('disk for 1,000 conversations', `${figure(1000 * bytesIn(server.data) / conversations / MiB)} MiB of store, ` +
    `${figure(1000 * bytesIn(`${server.data}/recordings`) / conversations / MiB)} MiB of recordings`);
};
