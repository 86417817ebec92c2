import { WebSocket } from 'ws';
import {
  asTyped,
  type LanEvent,
  type OpenRoom,
  parseAddress,
  type Parting,
  type Posting,
  PROTOCOL,
  USUAL_PORT,
} from '../../src-core/lan.ts';
import { adapters, reaches } from './adapters.ts';
import { Connection, LIMITS } from './connection.ts';
import { answerSearches, search } from './discovery.ts';
import { Door } from './door.ts';
import { listenForGuests } from './server.ts';

/** How long a guest may take to give the code. */
const KNOCK_MS = 5000;

/** Every socket that the app has. It opens none until it is asked to, and `leave` closes them all. */
export class Network {
  posting?: Posting;
  private readonly peers = new Map<number, Connection>();
  private lastPeer = 0;
  private visit = new AbortController();
  private readonly only: string | undefined;
  private readonly report: (event: LanEvent) => void;

  /** With `only`, it keeps to the adapter that has that address. */
  constructor(only: string | undefined, report: (event: LanEvent) => void) {
    this.only = only;
    this.report = report;
  }

  /** Undefined if there is no adapter to listen on. */
  async host(): Promise<OpenRoom | undefined> {
    const keep = this.begin();
    const [door, own] = [new Door(), adapters(this.only)];
    if (own.length === 0) return undefined;
    const listening = await listenForGuests(this.only ?? '0.0.0.0', (socket, from) =>
      this.admit(socket, from, door),
    ).catch(() => undefined);
    if (!listening) return undefined;
    const { server, port } = listening;
    keep(() => server.close().closeAllConnections());
    const answering = await answerSearches(this.only, port, () => this.posting);
    keep(() => answering?.close());
    return {
      addresses: own.map(({ address }) => `${address}:${port}`),
      code: door.code,
      portWasBusy: port !== USUAL_PORT,
      findable: answering !== undefined,
    };
  }

  async search(): Promise<void> {
    const keep = this.begin();
    const socket = await search(this.only, (rooms) => this.report({ type: 'rooms', rooms }));
    keep(() => socket?.close());
  }

  /** Connects to a host, in place of any search, and sends it `greeting`. Returns why not, if it does not even try. */
  join(typed: string, code: string, greeting: unknown): Parting | undefined {
    const { only } = this;
    const address = parseAddress(typed);
    if (!address) return 'bad-address';
    if (only !== undefined && !adapters(only).some((adapter) => reaches(adapter, address.host)))
      return 'confined';
    this.begin();
    const socket = new WebSocket(`ws://${address.host}:${address.port}`, {
      localAddress: only,
      maxPayload: LIMITS.host.bytes,
      perMessageDeflate: false,
    });
    const peer = ++this.lastPeer;
    const connection = new Connection(
      socket,
      LIMITS.host,
      (body) => this.report({ type: 'message', peer, body }),
      (parting) => this.peers.delete(peer) && this.report({ type: 'closed', peer, parting }),
    );
    this.peers.set(peer, connection);
    connection.send({ protocol: PROTOCOL, code: asTyped(code) });
    connection.send(greeting);
    return undefined;
  }

  send(peer: number, body: unknown): void {
    this.peers.get(peer)?.send(body);
  }

  drop(peer: number, parting: Parting): void {
    const connection = this.peers.get(peer);
    this.peers.delete(peer);
    connection?.end(parting);
  }

  leave(): void {
    for (const peer of this.peers.keys()) this.drop(peer, 'left');
    this.posting = undefined;
    this.visit.abort();
  }

  /** Ends what was open. Returns what ties a socket to the new visit, which may be over before the socket is ready. */
  private begin(): (close: () => unknown) => void {
    this.leave();
    const { signal } = (this.visit = new AbortController());
    return (close) => (signal.aborted ? close() : signal.addEventListener('abort', close));
  }

  private admit(socket: WebSocket, from: string, door: Door): void {
    const peer = ++this.lastPeer;
    /** Its messages wait for the door, and for each other. */
    let admitted: Promise<boolean> | undefined;
    const patience = setTimeout(() => this.drop(peer, 'lost'), KNOCK_MS);
    const knock = async (body: unknown) => {
      clearTimeout(patience);
      const parting = await door.judge(body, from);
      if (parting) this.drop(peer, parting);
      return !parting;
    };
    const pass = (event: LanEvent) => void admitted?.then((isIn) => isIn && this.report(event));
    const connection = new Connection(
      socket,
      LIMITS.guest,
      (body) => (admitted ? pass({ type: 'message', peer, body }) : void (admitted = knock(body))),
      (parting) => {
        clearTimeout(patience);
        if (this.peers.delete(peer)) pass({ type: 'closed', peer, parting });
      },
    );
    this.peers.set(peer, connection);
  }
}
