import type { LanEvent, Parting } from '../../../../lan.ts';
import type { Phrase } from '../../../../text.ts';
import type { LineUp, Options } from '../options.ts';
import type { Action, State } from '../state.ts';

// A room has no socket, clock or screen of its own, so it is tested without any.

/** A match that is being played at this copy. */
export interface Table {
  /** As of this moment. */
  readonly state: State;
  /** The deal, where this copy made it. */
  readonly deal?: Action;
  play(action: Action): boolean;
}

/** Who is in the room, and which of them is the player here. */
export interface Lobby {
  readonly lineUp: LineUp;
  readonly me: number;
}

/** What a room needs of the world around it. */
export interface Venue {
  send(peer: number, body: unknown): void;
  drop(peer: number, parting: Parting): void;
  now(): number;
  /** Puts a match on the screen. `onAction` hears all that enters its log from then on. */
  begin(options: Options, onAction: (action: Action) => void): Table;
  showLobby(lobby: Lobby): void;
  said(seat: number, saying: number): void;
  notify(message: Phrase): void;
}

export interface Room {
  hear(event: LanEvent & { type: 'message' | 'closed' }): void;
  say(saying: number): void;
  rename(name: string): void;
  /** The player here walks out. */
  leave(): void;
}
