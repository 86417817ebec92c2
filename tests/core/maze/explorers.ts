import { type Way, WAYS } from '../../../src-core/compass.ts';
import { through } from '../../../src-core/games/maze/plan.ts';
import { act, hasSeen } from '../../../src-core/games/maze/rules.ts';
import type { State } from '../../../src-core/games/maze/state.ts';
import type { Random } from '../../../src-core/random.ts';

export interface Passage {
  readonly way: Way;
  readonly to: number;
  readonly pit: boolean;
  readonly locked: boolean;
}

/** All that an explorer has of a game. It throws when asked about a cell that the lamp has not lit. */
export class Walk {
  /** The least oil that there has been. */
  least: number;
  readonly visited = new Set<number>();
  private state: State;

  constructor(state: State) {
    this.state = state;
    this.least = state.oil;
    this.visited.add(state.at);
  }

  get at() {
    return this.state.at;
  }
  get hasKey() {
    return this.state.carried > 0;
  }
  get over() {
    return this.state.phase === 'won' || this.state.phase === 'lost';
  }
  get ending(): State {
    if (!this.over) throw new Error('The explorer gave up');
    return this.state;
  }

  passagesFrom(cell: number): Passage[] {
    const { plan, doors } = this.state;
    const look = (at: number) => {
      if (!hasSeen(this.state, at)) throw new Error(`Cell ${at} has not been seen`);
      return at;
    };
    return WAYS.flatMap((way) => {
      const next = through(plan, look(cell), way);
      if (next === undefined) return [];
      const pit = plan.pits.includes(look(next));
      return { way, to: pit ? through(plan, next, way) : next, pit, locked: doors.includes(next) };
    });
  }

  take({ way, pit }: Passage): void {
    if (this.over) return;
    this.state = act(this.state, pit ? 'jump' : way).state;
    this.least = Math.min(this.least, this.state.oil);
    this.visited.add(this.at);
  }

  /** Walks over known ground to the nearest passage that is `wanted`, and takes it. */
  takeNearest(wanted: (passage: Passage) => boolean, order: Order): void {
    const routes = new Map<number, Passage[]>([[this.at, []]]);
    for (const [cell, route] of routes) {
      for (const passage of order(this.passagesFrom(cell))) {
        if (wanted(passage)) return [...route, passage].forEach((step) => this.take(step));
        if (this.visited.has(passage.to) && !routes.has(passage.to))
          routes.set(passage.to, [...route, passage]);
      }
    }
    throw new Error('There is nowhere left to go');
  }
}

/** Puts the turnings at a fork in the order in which they are to be tried. */
export type Order = (passages: Passage[]) => Passage[];
export const atRandom =
  (random: Random): Order =>
  (passages) =>
    random.shuffle(passages);

/** Walks every passage to its end and back, even one that the lamp shows to be blind. */
const thorough = (hurriesToDoor: boolean) => (walk: Walk, order: Order) => {
  const tried = new Set<string>();
  let doorMet = false;
  /** Returns whether the search of this ward has been broken off. */
  const search = (): boolean => {
    const here = walk.at;
    for (const passage of order(walk.passagesFrom(here))) {
      doorMet ||= passage.locked;
      if (walk.over || (doorMet && walk.hasKey && (hurriesToDoor || passage.locked))) return true;
      const name = `${Math.min(here, passage.to)} ${Math.max(here, passage.to)}`;
      if (passage.locked || tried.has(name)) continue;
      tried.add(name);
      const isNew = !walk.visited.has(passage.to);
      walk.take(passage);
      if ((isNew && search()) || walk.over) return true;
      walk.take(walk.passagesFrom(walk.at).find(({ to }) => to === here));
    }
    return false;
  };
  for (search(); !walk.over; search()) {
    walk.takeNearest(({ locked }) => locked, order);
    doorMet = false;
    const door = walk.at;
    for (const { to } of walk.passagesFrom(door))
      if (walk.visited.has(to)) tried.add(`${Math.min(door, to)} ${Math.max(door, to)}`);
  }
};

export const EXPLORERS: Record<string, (walk: Walk, order: Order) => void> = {
  'finishes each ward before its door': thorough(false),
  'goes to the door as soon as it has the key': thorough(true),
  'goes to the nearest place that it has not been'(walk, order) {
    while (!walk.over)
      walk.takeNearest(({ to, locked }) => !walk.visited.has(to) && (!locked || walk.hasKey), order);
  },
};
