import { createSocket, type RemoteInfo, type Socket } from 'node:dgram';
import { once } from 'node:events';
import * as v from 'valibot';
import { type FoundRoom, type Posting, postingSchema, PROTOCOL, USUAL_PORT } from '../../src-core/lan.ts';
import { hearsBroadcastsOn } from '../../src-core/platform.ts';
import { whole } from '../../src-core/schema.ts';
import { adapters, broadcastOf, reaches } from './adapters.ts';
import { allowance } from './allowance.ts';

// Guests ask and hosts answer, since Windows' firewall lets the replies to a broadcast in.

const QUESTION = 'lianlian: any rooms?';
const SEARCH = { everyMs: 1000, forgetMs: 3500, mostRooms: 20 };

const answerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    ...postingSchema.entries,
    protocol: whole(),
    port: whole(1, 65_535),
    id: v.pipe(v.string(), v.uuid()),
  }),
);

async function bound(port: number, address: string, onMessage: (text: string, from: RemoteInfo) => void) {
  const socket = createSocket({ type: 'udp4', reuseAddr: true });
  const fits = allowance(100, 100);
  socket.on('message', (data, from) => fits() && onMessage(data.toString(), from));
  // A packet that cannot be sent is a packet lost, and the next second brings another.
  socket.on('error', () => {});
  try {
    await once(socket.bind(port, address), 'listening');
    return socket;
  } catch {
    socket.close();
    return undefined;
  }
}

/** Answers searches from this machine's own networks. Resolves to undefined if another program holds the port. */
export async function answerSearches(
  only: string | undefined,
  port: number,
  posting: () => Posting | undefined,
): Promise<Socket | undefined> {
  const id = crypto.randomUUID();
  const [first] = adapters(only);
  const own = hearsBroadcastsOn(process.platform) === 'own address' ? first.address : broadcastOf(first);
  const socket = await bound(USUAL_PORT, only === undefined ? '0.0.0.0' : own, (text, from) => {
    const posted = posting();
    if (
      posted &&
      text === QUESTION &&
      from.port > 0 &&
      adapters(only).some((one) => reaches(one, from.address))
    )
      socket?.send(JSON.stringify({ ...posted, protocol: PROTOCOL, port, id }), from.port, from.address);
  });
  return socket;
}

/** Asks every second until its socket is closed, and reports the rooms that have answered lately. */
export async function search(
  only: string | undefined,
  report: (rooms: FoundRoom[]) => void,
): Promise<Socket | undefined> {
  const found = new Map<string, { room: FoundRoom; at: number }>();
  const tell = () => report([...found.values()].map(({ room }) => room));
  const socket = await bound(0, only ?? '0.0.0.0', (text, from) => {
    const answer = v.safeParse(answerSchema, text);
    if (!answer.success) return;
    const { id, port, ...posted } = answer.output;
    // A host that shares two networks with this machine answers on both.
    const address = found.get(id)?.room.address ?? `${from.address}:${port}`;
    if (found.has(id) || found.size < SEARCH.mostRooms)
      found.set(id, { room: { ...posted, address }, at: performance.now() });
    tell();
  });
  if (!socket) return undefined;
  socket.setBroadcast(true);
  const ask = () => {
    for (const [id, { at }] of found) if (performance.now() - at > SEARCH.forgetMs) found.delete(id);
    tell();
    // 255.255.255.255 would leave by one adapter only, often a VPN's.
    for (const adapter of adapters(only)) socket.send(QUESTION, USUAL_PORT, broadcastOf(adapter));
  };
  const timer = setInterval(ask, SEARCH.everyMs);
  ask();
  return socket.once('close', () => clearInterval(timer));
}
