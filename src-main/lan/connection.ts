import * as v from 'valibot';
import { type RawData, WebSocket } from 'ws';
import { type Parting, partingSchema } from '../../src-core/lan.ts';
import { allowance } from './allowance.ts';

export interface Limits {
  readonly bytes: number;
  readonly perSecond: number;
  readonly burst: number;
}

/** What a host takes from a guest, and a guest from its host. A pair is two messages. */
export const LIMITS = {
  guest: { bytes: 8 * 1024, perSecond: 100, burst: 400 },
  host: { bytes: 128 * 1024, perSecond: 1000, burst: 4000 },
} satisfies Record<string, Limits>;

const HEARTBEAT = { everyMs: 1000, mostMissed: 4 };
/** A peer that lets this much wait unread is as good as gone. */
const MOST_UNSENT = 2 ** 20;
/** How long a parting may take to be heard. */
const CLOSING_MS = 1000;
const CLOSE_CODES = { parting: 4000, tooLarge: 1009 };

const jsonSchema = v.pipe(v.string(), v.parseJson());

/** One WebSocket that carries JSON, within limits, and notices when its other end falls silent. */
export class Connection {
  private ended = false;
  private missed = 0;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT.everyMs);
  private readonly unsent: string[] = [];
  private readonly fits: () => boolean;
  private readonly socket: WebSocket;
  private readonly onMessage: (body: unknown) => void;
  private readonly onEnd: (parting: Parting) => void;

  constructor(
    socket: WebSocket,
    { perSecond, burst }: Limits,
    onMessage: (body: unknown) => void,
    onEnd: (parting: Parting) => void,
  ) {
    this.socket = socket;
    this.onMessage = onMessage;
    this.onEnd = onEnd;
    this.fits = allowance(perSecond, burst);
    socket
      .on('open', () => this.unsent.splice(0).forEach((text) => socket.send(text)))
      .on('message', (data) => this.heard() && this.read(data))
      .on('ping', () => this.heard())
      .on('pong', () => this.heard())
      .on('error', ({ code = '' }: NodeJS.ErrnoException) => {
        if (code === 'ECONNREFUSED') this.end('refused');
        else if (!code.startsWith('WS_ERR_')) this.end('lost');
        else this.end(/_(MESSAGE|PAYLOAD)_LENGTH$/.test(code) ? 'too-large' : 'malformed');
      })
      .on('close', (code, reason) => {
        const told = reason.toString();
        this.end(v.is(partingSchema, told) ? told : code === CLOSE_CODES.tooLarge ? 'too-large' : 'lost');
      });
  }

  send(body: unknown): void {
    const text = JSON.stringify(body);
    if (this.socket.bufferedAmount > MOST_UNSENT) this.end('lost');
    else if (this.socket.readyState === WebSocket.CONNECTING) this.unsent.push(text);
    else if (!this.ended) this.socket.send(text);
  }

  /** Tells the other end why, and hangs up. */
  end(parting: Parting): void {
    if (this.ended) return;
    this.ended = true;
    clearInterval(this.heartbeat);
    if (parting === 'lost') this.socket.terminate();
    else {
      this.socket.close(CLOSE_CODES.parting, parting);
      setTimeout(() => this.socket.terminate(), CLOSING_MS).unref();
    }
    this.onEnd(parting);
  }

  private beat(): void {
    if (++this.missed > HEARTBEAT.mostMissed) this.end('lost');
    else if (this.socket.readyState === WebSocket.OPEN) this.socket.ping();
  }

  /** Returns whether what was heard is to be heeded. */
  private heard(): boolean {
    this.missed = 0;
    if (!this.fits()) this.end('too-many');
    return !this.ended;
  }

  private read(data: RawData): void {
    const parsed = v.safeParse(jsonSchema, Buffer.isBuffer(data) && data.toString());
    if (parsed.success) this.onMessage(parsed.output);
    else this.end('malformed');
  }
}
