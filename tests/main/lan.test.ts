import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parseAddress, PROTOCOL } from '../../src-core/lan.ts';
import { broadcastOf } from '../../src-main/lan/adapters.ts';
import { Network } from '../../src-main/lan/network.ts';
import { ROOT } from '../support/paths.ts';
import { rawGuest } from '../support/raw-guest.ts';

function network() {
  const events = [];
  const made = new Network('127.0.0.1', (event) => events.push(event));
  onTestFinished(() => made.leave());
  return Object.assign(made, { events });
}

async function hosted() {
  const host = network();
  const {
    addresses: [address],
    code,
    portWasBusy,
  } = await host.host();
  return { host, address, code, portWasBusy };
}

const fullWidth = (text: string) =>
  text
    .replaceAll(/[\d:]/g, (mark) => String.fromCodePoint(mark.codePointAt(0) + 0xfee0))
    .replaceAll('.', '。');

test('an address is read as people type it', () => {
  for (const typed of ['192.168.1.5', ' 192. 168.001.5 : 47615\u3000', fullWidth('192.168.1.5:47615')])
    expect(parseAddress(typed), typed).toEqual({ host: '192.168.1.5', port: 47_615 });
  for (const typed of [
    '',
    '192.168.1',
    '192.168.1.256',
    '1.2.3.4:0',
    '1.2.3.4:70000',
    '1.2.3.4/path',
    'a@1.2.3.4',
  ])
    expect(parseAddress(typed), typed).toBeUndefined();
  expect(broadcastOf({ address: '192.168.5.9', netmask: '255.255.252.0', internal: false })).toBe(
    '192.168.7.255',
  );
});

test('a guest with the code is heard, and is told when the host leaves; then nothing listens', async () => {
  const [{ host, address, code }, guest] = [await hosted(), network()];
  guest.join(fullWidth(address), ` ${fullWidth(code)}`, 'hello');
  await expect.poll(() => host.events).toEqual([{ type: 'message', peer: 1, body: 'hello' }]);
  host.send(1, 'welcome');
  host.leave();
  await expect
    .poll(() => guest.events.map(({ body, parting }) => body ?? parting))
    .toEqual(['welcome', 'left']);
  guest.join(address, code, 'hello');
  await expect.poll(() => guest.events.at(2)?.parting).toBe('refused');
});

test('a second room takes another port', async () => {
  const [first, second] = [await hosted(), await hosted()];
  expect([second.portWasBusy, second.address === first.address]).toEqual([true, false]);
});

test('a room that is left while it opens leaves nothing listening', async () => {
  const [host, guest] = [network(), network()];
  const opening = host.host();
  host.leave();
  guest.join((await opening).addresses[0], '', 'hello');
  await expect.poll(() => guest.events.at(0)?.parting).toBe('refused');
});

test('wrong codes are never heard, and after five even the right one is shut out', async () => {
  const { host, address, code } = await hosted();
  const guesses = await Promise.all('12345'.split('').map((guess) => rawGuest(address, guess)));
  expect(await Promise.all(guesses.map(({ parting }) => parting))).toEqual(guesses.map(() => 'wrong-code'));
  expect([await (await rawGuest(address, code)).parting, host.events]).toEqual(['shut-out', []]);
});

test('another version is told which side must update, and a web page is refused', async () => {
  const { host, address, code } = await hosted();
  const guests = await Promise.all(
    [-1, 1].map((step) => rawGuest(address, code, { protocol: PROTOCOL + step })),
  );
  expect(await Promise.all(guests.map(({ parting }) => parting))).toEqual(['update-guest', 'update-host']);
  await expect(rawGuest(address, code, { origin: 'null' })).rejects.toThrow('401');
  expect(host.events).toEqual([]);
});

test.each([
  ['malformed', ({ socket }) => socket.send('{')],
  ['too-large', ({ send }) => send('x'.repeat(9000))],
  ['too-many', ({ send }) => Array.from({ length: 2000 }, () => send(1))],
  ['too-many', ({ socket }) => Array.from({ length: 2000 }, () => socket.ping())],
  ['lost', ({ socket }) => socket.pause()],
])('a guest is dropped as %s', async (parting, misbehave) => {
  const { host, address, code } = await hosted();
  const guest = await rawGuest(address, code);
  await expect.poll(() => host.events.length).toBe(1);
  misbehave(guest);
  await expect
    .poll(() => host.events.at(-1), { timeout: 15_000 })
    .toEqual({ type: 'closed', peer: 1, parting });
  expect(guest.socket.extensions).toBe('');
  guest.socket.terminate();
});

test('one address cannot take all the connections', async () => {
  const { address } = await hosted();
  const sockets = Array.from({ length: 13 }, () => connect(parseAddress(address)).resume());
  await Promise.any(sockets.map((socket) => once(socket, 'close')));
  expect(sockets.filter(({ destroyed }) => destroyed).length).toBe(1);
  for (const socket of sockets) socket.destroy();
});

test('a search finds the rooms on each adapter, and --lan-address keeps to one', ({ skip }) => {
  const isolated = (...command: string[]) =>
    spawnSync('unshare', ['--user', '--map-root-user', '--net', ...command], {
      encoding: 'utf8',
      timeout: 40_000,
      cwd: ROOT,
    });
  skip(
    isolated('ip', 'link', 'add', 'near', 'type', 'veth', 'peer', 'name', 'far').status !== 0,
    'network namespaces cannot be made here',
  );
  const { stdout, stderr } = isolated(process.execPath, join(ROOT, 'tests/main/namespaces.ts'));
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toEqual({
    all: ['home 192.168.7.2:47615', 'office 10.9.0.2:47615'],
    confined: ['home 192.168.7.2:47615'],
    outside: 'confined',
    answer: 'home',
    codeWasBroadcast: false,
  });
});
