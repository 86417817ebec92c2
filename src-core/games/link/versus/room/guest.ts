import * as v from 'valibot';
import type { LanEvent, Parting } from '../../../../lan.ts';
import { isDeal } from '../rules.ts';
import type { Action } from '../state.ts';
import { MS } from '../timing.ts';
import { type GuestMessage, type HostMessage, hostMessageSchema, isMoveOf } from './messages.ts';
import { type Room, type Table, type Venue } from './room.ts';

export interface GuestVenue extends Venue {
  /** Connects after `ms`, in place of any earlier connection. */
  dial(ms: number, hello: GuestMessage): void;
  showConnected(connected: boolean): void;
  /** The room is gone, or would not have this guest. */
  parted(parting: Parting): void;
}

const REDIAL_MS = 700;
/** A machine that answers for this long that nothing is listening has no room any more. */
const REFUSED_MS = 6000;

/** The room as a guest has it. Its own moves are made at once, and sent again if the connection is lost on the way. */
export class GuestRoom implements Room {
  private peer?: number;
  private token?: string;
  private lostAt?: number;
  private refusedAt?: number;
  private table?: Table;
  private match = 0;
  private heard = 0;
  private moves: Action[] = [];
  private connected = false;
  private name: string;
  private readonly venue: GuestVenue;

  constructor(name: string, venue: GuestVenue) {
    this.name = name;
    this.venue = venue;
  }

  knock(ms = 0): void {
    const { token, match, heard } = this;
    this.venue.dial(ms, {
      type: 'hello',
      name: this.name,
      back: token ? { token, match, heard } : undefined,
    });
  }

  say(saying: number): void {
    this.send({ type: 'say', saying });
  }

  rename(name: string): void {
    this.name = name;
    this.send({ type: 'rename', name });
  }

  leave(): void {
    this.table?.play({ type: 'halt', quit: true });
  }

  hear(event: LanEvent & { type: 'message' | 'closed' }): void {
    this.peer = event.peer;
    if (event.type === 'closed') return this.lose(event.parting);
    const parsed = v.safeParse(hostMessageSchema, event.body);
    if (parsed.success && this.follow(parsed.output)) return;
    const parting = parsed.success ? 'illegal' : 'malformed';
    this.venue.drop(event.peer, parting);
    this.lose(parting);
  }

  /** Returns whether the message was one that a host could send. */
  private follow(message: HostMessage): boolean {
    switch (message.type) {
      case 'welcome':
        this.token = message.token;
        this.lostAt = this.refusedAt = undefined;
        this.venue.showConnected((this.connected = true));
        if (message.match === this.match)
          for (const move of this.moves.slice(message.moves)) this.sendMove(move);
        return true;
      case 'lobby':
        this.venue.showLobby(message);
        return message.me < message.lineUp.players.length;
      case 'said':
        this.venue.said(message.seat, message.saying);
        return true;
      case 'start':
        return this.start(message);
      case 'action': {
        const { table } = this;
        this.heard++;
        return table !== undefined && table.play(message.action);
      }
    }
  }

  private start({ match, options, deal }: HostMessage & { type: 'start' }): boolean {
    if (options.mode !== 'lan' || options.me === 0 || !isDeal(deal)) return false;
    this.table?.play({ type: 'halt', quit: false });
    [this.match, this.heard, this.moves] = [match, 0, []];
    this.table = this.venue.begin(options, (action) => {
      if (!isMoveOf(options.me, action)) return;
      this.moves.push(action);
      this.sendMove(action);
    });
    return this.table.play(deal);
  }

  private lose(parting: Parting): void {
    const now = this.venue.now();
    this.peer = undefined;
    this.lostAt ??= now;
    this.refusedAt = parting === 'refused' ? (this.refusedAt ?? now) : undefined;
    const dropped = this.token !== undefined && (parting === 'lost' || parting === 'refused');
    if (dropped && now - this.lostAt < MS.idle && now - (this.refusedAt ?? now) < REFUSED_MS) {
      this.venue.showConnected((this.connected = false));
      return this.knock(REDIAL_MS);
    }
    // To one who was let in before, a wrong code means that another room has the address now.
    const gone = this.token !== undefined && (parting === 'refused' || parting === 'wrong-code');
    this.venue.parted(gone ? 'left' : parting);
    this.table?.play({ type: 'halt', quit: false });
  }

  private sendMove(move: Action): void {
    this.send({ type: 'move', match: this.match, move });
  }

  private send(body: unknown): void {
    if (this.connected && this.peer !== undefined) this.venue.send(this.peer, body);
  }
}
