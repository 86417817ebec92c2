import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { PROTOCOL, USUAL_PORT } from '../../src-core/lan.ts';
import { lianlian, scratchFolder } from '../support/cli.ts';
import { rawGuest } from '../support/raw-guest.ts';
import { openRelay } from '../support/relay.ts';
import { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';
import {
  clearDownTo,
  hostRoom,
  joinRoom,
  knock,
  rivalsTiles,
  socketsOf,
  takeAnyPair,
  tilesOn,
  untilRacing,
} from './support/versus.ts';
import { takeTurnsAtRooms } from './support/usual-port.ts';

takeTurnsAtRooms();

const alerts = ({ page }: GameWindow) => page.getByRole('alert').allTextContents();
const named = (playerName: string) => launch({ settings: { playerName } });

async function relayTo(address: string, delay: number) {
  const relay = await openRelay(address, delay);
  onTestFinished(() => relay.close());
  return relay;
}

async function start(host: GameWindow, ...guests: GameWindow[]) {
  await host.page.getByTestId('start-match').click();
  await Promise.all([host, ...guests].map(untilRacing));
}

const replayOf = ({ data }: GameWindow) =>
  lianlian(['replay', '--json', join(data, 'replays/versus.lianlian')]).json()[0];

test.each([0, 200])(
  'at %i ms of delay a guest drops and returns, two finish together, and both agree',
  async (delay) => {
    const [host, guest] = [await named('Ann'), await named('<b>小明</b>')];
    const { address, code } = await hostRoom(host);
    const relay = await relayTo(address, delay);
    await joinRoom(guest, relay.address, code);
    await host.page.getByText('<b>小明</b>').waitFor();
    await start(host, guest);
    expect([(await guest.board()).cells, (await guest.menuItem('pause')).enabled]).toEqual([
      (await host.board()).cells,
      false,
    ]);

    await clearDownTo(guest, 30);
    relay.cut();
    await host.page.getByTestId('rival').getByText('Away').waitFor();
    await guest.page.getByText('Reconnecting').waitFor();
    await clearDownTo(host, 2);
    relay.isCut = false;
    await expect
      .poll(async () => [await rivalsTiles(host), await rivalsTiles(guest), await tilesOn(guest)])
      .toEqual([[30], [2], 30]);

    await guest.page.getByRole('button', { name: 'Take that!' }).click();
    await host.page.getByTestId('rival').getByText('Take that!').waitFor();
    await clearDownTo(guest, 2);
    await Promise.all([host, guest].map(takeAnyPair));
    const placings = await Promise.all(
      [host, guest].map(({ dialog }) => dialog.getByTestId('placing').textContent()),
    );
    await expect
      .poll(() =>
        [host, guest].map((one, seat) =>
          String(replayOf(one).placings.find((row) => row.seat === seat + 1).place),
        ),
      )
      .toEqual(placings);
    expect([placings.includes('1'), replayOf(guest).placings]).toEqual([true, replayOf(host).placings]);

    await host.dialog.getByRole('button', { name: 'Rematch' }).click();
    await untilRacing(guest);
    await guest.menu('home');
    await guest.dialog.getByRole('button', { name: 'Yes, give up' }).click();
    expect(await host.dialog.getByTestId('placing').textContent()).toBe('1');
  },
);

test.each([0, 200])(
  'at %i ms guests that are malformed, oversized, too many or against the rules are dropped, and the others play on',
  async (delay) => {
    const [host, guest] = [await named('Ann'), await named('Bo')];
    const { address, code } = await hostRoom(host);
    const relay = await relayTo(address, delay);
    await joinRoom(guest, relay.address, code);
    const raw = [];
    for (const name of ['A', 'B', 'C', 'D']) {
      raw.push(await rawGuest(relay.address, code, { name }));
      await host.page.getByRole('button', { name: `Remove ${name}`, exact: true }).waitFor();
    }
    expect(await (await rawGuest(relay.address, code)).parting).toBe('full');
    await start(host, guest);
    raw[0].send({ type: 'move' });
    raw[1].send('x'.repeat(100_000));
    for (let count = 0; count < 1000; count++) raw[2].send({ type: 'say', saying: 0 });
    raw[3].send({
      type: 'move',
      match: 1,
      move: { type: 'throw', seat: 5, at: 3000, item: 'freeze', target: 0 },
    });
    await expect
      .poll(async () => (await alerts(host)).toSorted())
      .toEqual([
        'A sent a message that could not be read, and was dropped',
        'B sent a message that was too large, and was dropped',
        'C sent too many messages, and was dropped',
        'D broke the rules, and was dropped',
      ]);
    await clearDownTo(guest);
    expect(
      await Promise.all([host, guest].map(({ dialog }) => dialog.getByTestId('placing').textContent())),
    ).toEqual(['2', '1']);
  },
);

test('when the host is killed the guest is told, and both keep the replay so far', async () => {
  const [host, guest] = [await GameWindow.open(scratchFolder()), await launch()];
  const { address, code } = await hostRoom(host);
  await joinRoom(guest, address, code);
  await host.page.getByRole('button', { name: 'Add rival' }).click();
  await start(host, guest);
  await takeAnyPair(guest);
  await guest.page.waitForTimeout(1000);
  await host.kill();
  await guest.dialog.getByText('The host has left').waitFor();
  const again = await launch({ data: host.data });
  await again.page.getByRole('button', { name: 'Computer rivals' }).waitFor();
  for (const one of [guest, again]) await expect.poll(() => replayOf(one).placings.length).toBe(3);
  expect(replayOf(guest).score).toBeGreaterThan(0);

  await guest.menu('home');
  await guest.page.getByRole('button', { name: /^Continue.*Computer rivals/ }).click();
  await expect.poll(() => guest.page.getByTestId('rival').count()).toBe(5);
});

test('a busy port, a wrong address or code, another version and a removal each get a clear message', async () => {
  const busy = createServer().listen(USUAL_PORT, '127.0.0.1');
  const newer = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  newer.on('connection', (socket) => socket.on('message', () => socket.close(4000, 'update-guest')));
  onTestFinished(() => void [busy, newer].map((server) => server.close()));
  await Promise.all([once(busy, 'listening'), once(newer, 'listening')]);
  const [host, guest] = [await launch(), await named('Bo')];
  const { address, code } = await hostRoom(host);
  await host.page.getByText('The usual port is busy').waitFor();
  expect(await (await rawGuest(address, code, { protocol: PROTOCOL + 1 })).parting).toBe('update-host');
  for (const [to, typed, message] of [
    ['somewhere', code, 'not an address'],
    [address, `${code}0`, 'code is wrong'],
    [`127.0.0.1:${newer.address()['port']}`, code, 'You need to update'],
  ]) {
    await knock(guest, to, typed);
    await guest.page.getByRole('alert').getByText(message).waitFor();
  }
  await joinRoom(guest, address, code);
  await host.page.getByRole('textbox').click();
  for (const key of ['Home', 'Escape']) await host.page.keyboard.press(key);
  await host.dialog.getByRole('button', { name: 'Stay' }).click();
  await host.page.getByRole('button', { name: 'Remove Bo' }).click();
  await guest.page.getByRole('alert').getByText('removed you').waitFor();
});

test.runIf(process.platform === 'linux')(
  'no socket is open before Host or Join, nor after leaving in any way',
  async () => {
    const window = await launch({ args: ['--play=link/versus'] });
    await window.page.getByTestId('rival').first().waitFor();
    // The debugger's.
    const before = socketsOf(window);
    const opened = () => socketsOf(window).filter((socket) => !before.includes(socket));
    expect(before.filter((socket) => !socket.startsWith('tcp 0100007F') || socket.endsWith(':B9FF'))).toEqual(
      [],
    );
    const ways = [
      () => window.page.getByRole('button', { name: 'Leave' }).click(),
      () => window.page.keyboard.press('Escape'),
      () => window.menu('game:snake'),
    ];
    for (const [item, sockets] of [
      ['lan:host', ['tcp 0100007F:B9FF', 'udp 0100007F:B9FF']],
      ['lan:join', [expect.stringMatching(/^udp 0100007F/)]],
    ] as const)
      for (const leave of ways) {
        await window.menu(item);
        await expect.poll(opened).toEqual(sockets);
        await leave();
        await expect.poll(opened).toEqual([]);
      }
  },
);
