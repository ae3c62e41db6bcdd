// A widget that reads its frames without `ws` or Node's streams. A thousand of those would take the server's CPU from it.
const net = require('node:net');
const { handshake, textFrame } = require('./rig.cjs');

const buffer = Buffer.alloc(65536);

/** Hands on each whole frame in `bytes`, a Latin-1 string, and gives the rest. None may be over 64 KiB. */
function takeFrames(bytes, onFrame) {
  while (bytes.length >= 4) {
    const isLong = bytes.charCodeAt(1) === 126;
    const start = isLong ? 4 : 2;
    const end = start + (isLong ? 256 * bytes.charCodeAt(2) + bytes.charCodeAt(3) : bytes.charCodeAt(1));
    if (bytes.length < end) break;
    const isText = bytes.charCodeAt(0) === 0x81;
    if (isText) onFrame(JSON.parse(bytes.slice(start, end)));
    bytes = bytes.slice(end);
  }
  return bytes;
}

/** Begins a conversation, and gives the function that takes a turn in it. */
exports.lightWidget = (port, onFrame) => new Promise((connected) => {
  let unread;
  let id;
  let endTurn;
  const turn = (message) => new Promise((resolve) => {
    endTurn = resolve;
    socket.write(textFrame({ widget_key: 'k', message, conversation_id: id }));
  });
  const take = (frame) => {
    id ??= frame.conversation_id;
    onFrame(frame);
    if (frame.type === 'done') endTurn();
  };
  const read = (size) => {
    const isTheHandshake = unread === undefined;
    unread = isTheHandshake ? '' : takeFrames(unread + buffer.latin1Slice(0, size), take);
    if (isTheHandshake) connected(turn);
  };
  const socket = net.connect({ port, host: '127.0.0.1', noDelay: true, onread: { buffer, callback: read } });
  socket.on('error', () => {}).on('close', () => onFrame({ type: 'error' }));
  socket.write(handshake(port, '/ws'));
});
