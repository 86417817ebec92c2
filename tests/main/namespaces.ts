import { execFileSync, spawn } from 'node:child_process';
import { on } from 'node:events';
import { networkInterfaces } from 'node:os';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { Network } from '../../src-main/lan/network.ts';

// Run inside a new network namespace, by lan.test.ts. It is a guest with two adapters, and starts a host behind each,
// in a namespace of its own. The default route leads to the office, as a VPN's would.

if (Object.keys(networkInterfaces()).length > 0) throw new Error('This is not a new network namespace');

const ip = (line: string) => execFileSync('ip', line.split(' '));
const linesOf = (input) => on(createInterface({ input }), 'line');

async function host(name: string, address: string) {
  const lines = linesOf(process.stdin);
  console.log('waiting for an adapter');
  await lines.next();
  ip(`address add ${address}/24 dev far`);
  ip('link set far up');
  while (Object.keys(networkInterfaces()).length === 0) await sleep(20);
  const network = new Network(name === 'home' ? address : undefined, (news) =>
    network.send(news['peer'], name),
  );
  const { code } = await network.host();
  network.posting = { name, people: 1, playing: false };
  process.stdin.on('end', () => process.exit());
  console.log(code);
}

async function startHost(name: string, subnet: string): Promise<string> {
  const command = [process.execPath, import.meta.filename, name, `${subnet}.2`];
  const child = spawn('unshare', ['--net', ...command], { stdio: ['pipe', 'pipe', 'inherit'] });
  const lines = linesOf(child.stdout);
  await lines.next();
  ip(`link add ${name} type veth peer name far netns ${child.pid}`);
  ip(`address add ${subnet}.1/24 dev ${name}`);
  ip(`link set ${name} up`);
  child.stdin.write('\n');
  return (await lines.next()).value[0];
}

/** Searches until `count` rooms have answered, and for one more round of questions. */
async function search(only: string | undefined, count: number) {
  let found = [];
  const network = new Network(only, (news) => (found = news['rooms']));
  await network.search();
  for (let tries = 0; tries < 100 && found.length < count; tries++) await sleep(100);
  await sleep(1200);
  network.leave();
  return found;
}

async function guest() {
  const [code] = await Promise.all([startHost('home', '192.168.7'), startHost('office', '10.9.0')]);
  ip('route add default via 10.9.0.2');
  const [all, confined] = await Promise.all([search(undefined, 2), search('192.168.7.1', 1)]);
  let outside;
  const answer = await new Promise((done) => {
    const network = new Network('192.168.7.1', (news) => done(news['body'] ?? news['parting']));
    outside = network.join('10.9.0.2', code, 'hello');
    network.join(confined[0].address, code, 'hello');
  });
  const named = (rooms) => rooms.map(({ name, address }) => `${name} ${address}`).toSorted();
  const codeWasBroadcast = JSON.stringify(all).includes(code);
  console.log(
    JSON.stringify({ all: named(all), confined: named(confined), outside, answer, codeWasBroadcast }),
  );
  process.exit();
}

await (process.argv[2] ? host(process.argv[2], process.argv[3]) : guest());
