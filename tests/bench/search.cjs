// The desks' search box, over a long audit log.
const { serve, connect, times, timed, figure, report } = require('./rig.cjs');
const { operator, answers } = require('./peers.cjs');

const records = Number(process.env.RECORDS ?? 100_000);
const visitors = 100;
const names = ['Ірина Коваль', 'Nguyễn Thị Hoa', 'Customer Example'];
const workspace = {
  tools: { shop_refund: { title: { en: 'Refund an order', uk: 'Повернути кошти за замовлення', vi: 'Hoàn tiền đơn hàng' }, result: 'done',
    rules: [{ when: { currency: { equals: 'EUR' } }, approval: 'auto' }] } },
  scenarios: [{ steps: [{ call: 'shop_refund', args: { order: '{{message}}', amount: 49.1, currency: 'EUR', reason: 'The dripper arrived cracked.' } }] }],
};

exports.finding = async () => {
  const server = await serve(workspace);
  await Promise.all(times(visitors, async (visitor) => {
    const widget = await connect(server.port, '/ws');
    for (let turn = 0; turn < records / visitors; turn++) await widget.turn(`A-${visitor}-${turn} ${names[turn % names.length]}`);
  }));
  const ask = async (frame) => {
    let answer;
    const ms = await timed(() => answers(server, '/operator/ws', [operator(), { id: 1, ...frame }], { judge: (got) => got.id && (answer = got).type }));
    return { ms, answer };
  };
  for (const search of ['refund', 'ІРИНА', 'nguyen hoa', 'a-7-3', 'q', 'nothing like it']) {
    const { ms, answer } = await ask({ type: 'read_history', filter: { search }, limit: 200 });
    report(`a search for "${search}" among ${figure(records)} records`, `${figure(ms)} ms, ${figure(answer.total)} found`, '100 ms', ms < 100);
  }
  const { ms, answer } = await ask({ type: 'read_report', filter: {}, sum: 'amount' });
  report(`a report on ${figure(answer.total.count)} records`, `${figure(ms)} ms`);
};
