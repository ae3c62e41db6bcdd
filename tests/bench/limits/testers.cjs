// The program's own clients, before a server that stalls or floods.
const { once } = require('node:events');
const { MiB, times } = require('../rig.cjs');
const { pour, otherServer } = require('../peers.cjs');

function serverFrame(frame) {
  const body = Buffer.from(JSON.stringify(frame));
  return Buffer.concat([Buffer.from(body.length < 126 ? [0x81, body.length] : [0x81, 126, body.length >> 8, body.length]), body]);
}

/** Begins a turn, and sends that frame for 600 MiB without reading any more. */
const flooding = (frame) => async (socket) => {
  await once(socket, 'data').catch(() => {});
  socket.pause().write(serverFrame({ type: 'start', conversation_id: 'c' }));
  const bytes = serverFrame(frame);
  await pour(socket, Buffer.concat(times(MiB / bytes.length, () => bytes)), 600);
  socket.destroy();
};

const servers = {
  'says nothing': () => {},
  'streams 600 MiB': flooding({ type: 'token', text: 'word '.repeat(10_000) }),
  'asks and never reads': flooding({ type: 'page_elements_request', req_id: 'r'.repeat(10_000) }),
  'begins a frame of a petabyte': (socket) => socket.write(Buffer.from('817f0004000000000000', 'hex')),
};

module.exports = Object.entries(servers).flatMap(([what, behave]) => [['simulate', '--say', 'hi'], ['check']].map(([command, ...args]) =>
  [`${command}: a server that ${what}`, /^exit [12]/, async (capped) =>
    capped.command(command, `ws://127.0.0.1:${await otherServer(behave)}/other`, '--key', 'k', '--timeout', 1, ...args)]));
