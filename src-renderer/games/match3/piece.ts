import type { Tile } from '../../../src-core/games/match3/tiles.ts';
import type { Point } from '../../board/geometry.ts';
import { easeBack, easeOut, fraction, lerp } from '../../board/motion.ts';
import { look } from '../../theme.ts';
import type { TilePose } from './tile-art.ts';

const MS = { appear: 220, vanish: 230, land: 170, recoil: 300 };

/** From 0 up to 1, and back to exactly 0. */
const arch = (t: number) => 4 * t * (1 - t);

const GAITS = {
  slide: easeOut,
  /** Every tile gathers speed alike, so none in a column overtakes another. */
  fall: (t: number) => t * t,
  /** One step of many, under a blocker. */
  roll: (t: number) => t,
};

interface Leg {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
  readonly ms: number;
  readonly gait: keyof typeof GAITS;
}

/** One tile as it is drawn: where it has still to go, and when. All times are the timeline's. */
export class Piece {
  vanishesAt = Infinity;
  private legs: Leg[] = [];
  private recoil?: { by: Point; start: number; beats: number };
  tile: Tile;
  home: Point;
  private readonly appearsAt: number;
  private readonly pops: boolean;

  /** `home` is where it ends up. One that `pops` grows from nothing as it appears. */
  constructor(tile: Tile, home: Point, appearsAt = -Infinity, pops = false) {
    this.tile = tile;
    this.home = home;
    this.appearsAt = appearsAt;
    this.pops = pops;
  }

  /** When it has come to its home. */
  get restsAt(): number {
    const last = this.legs.at(-1);
    return last ? last.start + last.ms : this.appearsAt;
  }

  /** When nothing of it moves any more. */
  get stillAt(): number {
    if (this.vanishesAt < Infinity) return this.vanishesAt + MS.vanish;
    const { start = -Infinity, beats = 0 } = this.recoil ?? {};
    return Math.max(this.restsAt + MS.appear, start + beats * MS.recoil);
  }

  /** Whether the player can take hold of it. */
  isThere(time: number): boolean {
    return time >= this.appearsAt && time < this.vanishesAt;
  }

  /** Whether it is on its way straight down, which may take it across a hole. */
  isDropping(time: number): boolean {
    const leg = this.legs.findLast(({ start }) => start <= time);
    return leg !== undefined && leg.gait !== 'slide' && leg.from.x === leg.to.x;
  }

  go(to: Point, start: number, ms: number, gait: Leg['gait']): void {
    this.legs.push({ from: this.home, to, start, ms, gait });
    this.home = to;
  }

  /** Moves all its places to another grid. */
  project(onto: (point: Point) => Point): void {
    this.home = onto(this.home);
    this.legs = this.legs.map((leg) => ({ ...leg, from: onto(leg.from), to: onto(leg.to) }));
    this.recoil = undefined;
  }

  /** Sets out by so much and slides back, whatever else it is doing. */
  bounceOff(by: Point, start: number, beats = 1): void {
    this.recoil = { by, start, beats };
  }

  centre(time: number): Point {
    // Time never runs back, so a leg is done with once the next has begun.
    while (this.legs.length > 1 && this.legs[1].start <= time) this.legs.shift();
    const leg = this.legs.at(0);
    if (look.reducedMotion) return leg && time < leg.start ? leg.from : (leg?.to ?? this.home);
    const { from, to } = leg ?? { from: this.home, to: this.home };
    const t = leg ? GAITS[leg.gait](fraction(time, leg.start, leg.ms)) : 1;
    const { by, start, beats } = this.recoil ?? { by: { x: 0, y: 0 }, start: 0, beats: 1 };
    const out = arch((beats * fraction(time, start, beats * MS.recoil)) % 1);
    return { x: lerp(from.x, to.x, t) + by.x * out, y: lerp(from.y, to.y, t) + by.y * out };
  }

  /** Undefined while there is nothing to draw. */
  pose(time: number): TilePose | undefined {
    if (time < this.appearsAt || time >= this.vanishesAt + MS.vanish) return undefined;
    if (time >= this.vanishesAt) {
      const t = fraction(time, this.vanishesAt, MS.vanish);
      return look.reducedMotion ? { lit: true, alpha: 1 - t } : { lit: true, scale: easeBack(1 - t) };
    }
    if (look.reducedMotion) return {};
    if (this.pops && time < this.appearsAt + MS.appear)
      return { scale: 0.3 + 0.7 * easeBack(fraction(time, this.appearsAt, MS.appear)) };
    const leg = this.legs.at(0);
    return leg?.gait === 'fall'
      ? { stretch: 1 - 0.15 * arch(fraction(time, leg.start + leg.ms, MS.land)) }
      : {};
  }
}
