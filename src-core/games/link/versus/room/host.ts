import * as v from 'valibot';
import type { LanEvent, Parting } from '../../../../lan.ts';
import { type Phrase, phrase } from '../../../../text.ts';
import { hasTwoSides, type LineUp, nameOf, type Options, type Player, SEATS } from '../options.ts';
import type { Action, Move } from '../state.ts';
import { isRacing } from '../timing.ts';
import { type GuestMessage, guestMessageSchema, type HostMessage, isMoveOf } from './messages.ts';
import { isHonest } from './referee.ts';
import { type Room, type Table, type Venue } from './room.ts';

interface Member {
  player: Player;
  /** A guest's. It has no `peer` while its connection is lost. */
  readonly token?: string;
  peer?: number;
  /** Its part in the latest match: what it has been sent since the start, and how many moves it has made. */
  part?: { readonly seat: number; start: HostMessage; sent: Action[]; moves: number };
  saidAt?: number;
}

const SAYING_GAP_MS = 700;

const FAULTS: Partial<Record<Parting, Phrase>> = {
  malformed: phrase('发来了读不懂的消息', 'sent a message that could not be read'),
  'too-large': phrase('发来的消息太大', 'sent a message that was too large'),
  'too-many': phrase('发消息太频繁', 'sent too many messages'),
  illegal: phrase('走了不合规则的一步', 'broke the rules'),
};

/** The room as its host has it. It checks what each guest does, and passes it on to the others. */
export class HostRoom implements Room {
  private members: Member[];
  private terms: Omit<LineUp, 'players'> = { teams: false, items: true };
  private match = 0;
  private table?: Table;
  private readonly venue: Venue;
  private readonly newToken: () => string;

  constructor(name: string, venue: Venue, newToken: () => string) {
    this.venue = venue;
    this.newToken = newToken;
    this.members = [{ player: { name, team: 0 } }];
    this.showLobby();
  }

  get playing(): boolean {
    return this.table?.state.phase === 'playing';
  }

  /** Through a match every seat keeps its number. */
  private get present(): Member[] {
    return this.members.filter(({ token, peer }) => this.playing || !token || peer !== undefined);
  }

  private get lineUp(): LineUp {
    return { ...this.terms, players: this.present.map(({ player }) => player) };
  }

  /** Takes the line-up as the host has edited it: `from` is where each of its players sat before, if anywhere. */
  arrange({ players, ...terms }: LineUp, from: readonly (number | undefined)[]): void {
    if (this.playing) return;
    const before = this.present;
    const seated = players.map((player, seat) => Object.assign(before[from[seat] ?? -1] ?? {}, { player }));
    this.terms = terms;
    this.members = [...seated, ...this.members.filter((one) => !before.includes(one))];
    for (const { peer } of before.filter((one) => !this.members.includes(one)))
      if (peer !== undefined) this.venue.drop(peer, 'removed');
    this.showLobby();
  }

  /** Returns whether there is anyone to play against. */
  start(): boolean {
    if (this.playing || !hasTwoSides(this.lineUp)) return false;
    this.members = this.present;
    this.showLobby();
    const options: Options = { ...this.lineUp, mode: 'lan', me: 0 };
    const match = ++this.match;
    const { deal } = (this.table = this.venue.begin(options, (action) => this.passOn(action)));
    for (const [seat, member] of this.members.entries()) {
      if (!member.token || !deal) continue;
      member.part = {
        seat,
        start: { type: 'start', match, options: { ...options, me: seat }, deal },
        sent: [],
        moves: 0,
      };
      this.send(member, member.part.start);
    }
    this.showLobby();
    return true;
  }

  rename(name: string, member = this.members[0]): void {
    if (this.playing) return;
    member.player = { ...member.player, name };
    this.showLobby();
  }

  say(saying: number, member = this.members[0]): void {
    const now = this.venue.now();
    if (now - (member.saidAt ?? -Infinity) < SAYING_GAP_MS) return;
    member.saidAt = now;
    const seat = this.present.indexOf(member);
    this.venue.said(seat, saying);
    for (const other of this.members) this.send(other, { type: 'said', seat, saying });
  }

  leave(): void {
    this.table?.play({ type: 'halt', quit: true });
  }

  hear(event: LanEvent & { type: 'message' | 'closed' }): void {
    const member = this.members.find(({ peer }) => peer === event.peer);
    if (event.type === 'closed') return member && this.part(member, event.parting);
    const parsed = v.safeParse(guestMessageSchema, event.body);
    const message = parsed.success ? parsed.output : undefined;
    if (!member)
      return message?.type === 'hello'
        ? this.greet(event.peer, message)
        : this.venue.drop(event.peer, 'malformed');
    if (message?.type === 'say') this.say(message.saying, member);
    else if (message?.type === 'rename') this.rename(message.name, member);
    else if (message?.type !== 'move') this.expel(member, 'malformed');
    else if (message.match === this.match) this.takeMove(member, message.move);
  }

  private greet(peer: number, { name, back }: GuestMessage & { type: 'hello' }): void {
    // One whose game was closed has lost its token, and is known by the code and its name.
    const known = this.members.find((one) =>
      back
        ? one.token === back.token
        : this.playing && one.token && one.peer === undefined && one.player.name === name,
    );
    const member = known ?? (this.playing ? undefined : this.seatFor(name));
    if (!member?.token || (!this.present.includes(member) && !this.makeRoom()))
      return this.venue.drop(peer, this.playing ? 'started' : 'full');
    if (!this.members.includes(member)) this.members.push(member);
    if (member.peer !== undefined) this.venue.drop(member.peer, 'lost');
    member.peer = peer;
    const { part, token } = member;
    if (part && !back) this.startAfresh(part);
    this.send(member, { type: 'welcome', token, match: this.match, moves: part?.moves ?? 0 });
    const knowsMatch = back?.match === this.match;
    if (part && !knowsMatch) this.send(member, part.start);
    for (const action of part?.sent.slice(knowsMatch ? back.heard : 0) ?? [])
      this.send(member, { type: 'action', action });
    if (part) this.tellOf(part.seat, 'back');
    this.showLobby();
  }

  private seatFor(name: string): Member {
    const ones = this.present.filter(({ player }) => player.team === 1).length;
    return { player: { name, team: Number(2 * ones < this.present.length) }, token: this.newToken() };
  }

  /** A person takes the seat of a computer rival, if there is no other. */
  private makeRoom(): boolean {
    if (this.present.length < SEATS.max) return true;
    const rival = this.members.findLast(({ player }) => player.rival !== undefined);
    this.members = this.members.filter((one) => one !== rival);
    return rival !== undefined;
  }

  private startAfresh(part: NonNullable<Member['part']>): void {
    if (!this.table || part.start.type !== 'start') return;
    const { seed, now, seats } = this.table.state;
    Object.assign(part, {
      start: { ...part.start, deal: { type: 'rejoin', seed, now, seats } },
      sent: [],
      moves: 0,
    });
  }

  private takeMove(member: Member, move: Move): void {
    const { table } = this;
    const { part } = member;
    if (!table || move.seat !== part?.seat) return this.expel(member, 'illegal');
    part.moves++;
    const { state } = table;
    // It may not have heard yet that it is out, or that the match is over.
    const isLate = () => !this.playing || table.state.seats[part.seat].tally.out;
    if (!isLate() && !(isHonest(state, move) && table.play(move)) && !isLate()) this.expel(member, 'illegal');
  }

  private passOn(action: Action): void {
    if (action.type === 'think' || action.type === 'halt') return;
    for (const member of this.members) {
      if (!member.part || isMoveOf(member.part.seat, action)) continue;
      member.part.sent.push(action);
      this.send(member, { type: 'action', action });
    }
    if (action.type === 'end') this.showLobby();
  }

  private expel(member: Member, parting: Parting): void {
    if (member.peer !== undefined) this.venue.drop(member.peer, parting);
    this.part(member, parting);
  }

  private part(member: Member, parting: Parting): void {
    const name = nameOf(this.lineUp, Math.max(0, this.present.indexOf(member)));
    const { part, player } = member;
    const fault = FAULTS[parting];
    member.peer = undefined;
    // Its seat stays until the match is over, but its token opens nothing any more.
    if (parting !== 'lost')
      this.members[this.members.indexOf(member)] = {
        player: { ...player, name: undefined },
        token: this.newToken(),
      };
    if (part) this.tellOf(part.seat, parting === 'lost' ? 'away' : 'out');
    if (fault)
      this.venue.notify(
        phrase(`${name.zh} ${fault.zh}，已被请出房间`, `${name.en} ${fault.en}, and was dropped`),
      );
    if (!this.playing) this.members = this.members.filter((one) => this.present.includes(one) || one.part);
    this.showLobby();
  }

  private tellOf(seat: number, type: 'out' | 'away' | 'back'): void {
    const { table } = this;
    if (table && this.playing && isRacing(table.state.seats[seat]))
      table.play({ type, seat, at: table.state.now });
  }

  private showLobby(): void {
    const { lineUp, present } = this;
    this.venue.showLobby({ lineUp, me: 0 });
    for (const [me, member] of present.entries()) this.send(member, { type: 'lobby', lineUp, me });
  }

  private send({ peer }: Member, message: HostMessage): void {
    if (peer !== undefined) this.venue.send(peer, message);
  }
}
