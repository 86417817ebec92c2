import type { Wave } from '../../../src-core/games/match3/cascade.ts';
import { type Finale, POINTS_PER_SWAP_LEFT } from '../../../src-core/games/match3/finale.ts';
import { collectedFor } from '../../../src-core/games/match3/goals.ts';
import type { Goal } from '../../../src-core/games/match3/level.ts';
import type { Spread } from '../../../src-core/games/match3/moss.ts';
import { type Board, cellsWhere, type Pair, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, filled, rowOf } from '../../../src-core/grid.ts';
import { playSound } from '../../audio/synth.ts';
import { FLIGHT_MS, flyToFact } from '../../ui/flight.ts';
import { celebrate } from './celebration.ts';
import { type Arrivals, showClear } from './clearing.ts';
import { showFall } from './falling.ts';
import { lookOf } from './goal-looks.ts';
import type { BoardPicture } from './picture.ts';
import { Piece } from './piece.ts';
import { chargeSound, clearSound, COLLECT, LAND, SPREAD, SWAP } from './sound.ts';
import type { Tally } from './tally.ts';

const MS = {
  swap: 140,
  /** From the last tile going to the first one falling. */
  hang: 150,
  rearrange: 340,
  /** From one diagonal of a new deal to the next. */
  ripple: 12,
  spread: 260,
  /** Before a finale's gems are charged, from each to the next, and before they go off. */
  breath: 300,
  charge: 70,
  /** From one flight to the next. */
  stagger: 35,
};
/** Of one wave, to one goal. Any more are counted along with these. */
const MOST_FLIGHTS = 8;

/**
 * Lays the events of the rules out on the picture's timeline. A clear waits only for the columns that it
 * touches, so swaps in different parts of the board play out side by side.
 */
export class Choreography {
  private readonly columnFreeAt: number[];
  private readonly picture: BoardPicture;
  private readonly tally: Tally;
  private readonly goals: readonly Goal[];

  constructor(picture: BoardPicture, tally: Tally, goals: readonly Goal[]) {
    this.picture = picture;
    this.tally = tally;
    this.goals = goals;
    this.columnFreeAt = filled(picture.grid.columns, 0);
  }

  /** When all that has been laid out so far has landed. */
  get doneAt(): number {
    return Math.max(this.picture.timeline.time, ...this.columnFreeAt);
  }

  /** Returns when the swap's first tiles go. */
  swap(pair: Pair, waves: readonly Wave[]): number {
    const { grid, timeline } = this.picture;
    const [first, second] = pair.map((id) => this.picture.piece(id));
    const start = Math.max(timeline.time, first.restsAt, second.restsAt);
    const homes = [first.home, second.home];
    first.go(homes[1], start, MS.swap, 'slide');
    second.go(homes[0], start, MS.swap, 'slide');
    timeline.cue(start, () => playSound(SWAP));
    this.occupy(
      homes.flatMap((home) => grid.cellAt(home) ?? []),
      start + MS.swap,
    );
    const opening = Math.max(start + MS.swap, this.freeAt(cellsChangedBy(waves[0])));
    timeline.hurryTo(opening - MS.swap);
    this.cascade(waves, opening);
    return opening;
  }

  spread({ from, to, moss, covered }: Spread): void {
    const { picture } = this;
    const start = this.doneAt;
    picture.piece(covered.id).vanishesAt = start + MS.spread / 2;
    picture
      .add(new Piece(moss, picture.grid.centre(from), start, true))
      .go(picture.grid.centre(to), start, MS.spread, 'slide');
    picture.timeline.cue(start, () => playSound(SPREAD));
    this.occupy([from, to], start + MS.spread);
    picture.animate();
  }

  /** Each swap left lights a gem, and then all go off. */
  finale({ charged, waves }: Finale): void {
    const { picture, tally } = this;
    const start = this.doneAt + MS.breath;
    charged.forEach((cell, index) => {
      const [tile, at] = [waves[0].before.tiles[cell], start + index * MS.charge];
      const piece = picture.piece(tile.id);
      tally.defer('swaps', 1, at);
      tally.defer('score', POINTS_PER_SWAP_LEFT, at);
      picture.timeline.cue(at, () => {
        piece.tile = tile;
        picture.flash(piece, MS.breath);
        picture.effects.ring(piece.home, picture.grid.cellWidth * 0.9, '#ffffff');
        playSound(chargeSound(index));
      });
    });
    this.cascade(waves, start + charged.length * MS.charge + MS.breath);
  }

  /** Tiles that are on the board slide to their new cells; the others go, and new ones ripple in. */
  rearrange(tiles: Tiles, start = this.doneAt): void {
    const { grid, pieces } = this.picture;
    const staying = new Set(tiles.map(({ id }) => id));
    for (const [id, piece] of pieces)
      if (!staying.has(id)) piece.vanishesAt = Math.min(piece.vanishesAt, start);
    tiles.forEach((tile, cell) => {
      const piece = pieces.get(tile.id);
      const delay = MS.ripple * (rowOf(grid, cell) + columnOf(grid, cell));
      if (piece) piece.go(grid.centre(cell), start, MS.rearrange, 'slide');
      else if (tile.id) this.picture.add(new Piece(tile, grid.centre(cell), start + delay, true));
    });
    this.columnFreeAt.fill(start + MS.rearrange);
    this.picture.animate();
  }

  /** Abandons whatever is playing, and goes straight to a board. */
  cutTo({ tiles, ice }: Board): void {
    const { pieces, timeline, effects } = this.picture;
    const { time } = timeline;
    const seen = tiles.flatMap((tile) => {
      const piece = pieces.get(tile.id);
      return piece?.isThere(time) ? [new Piece(tile, piece.centre(time))] : [];
    });
    pieces.clear();
    effects.clear();
    timeline.skipToEnd();
    this.tally.catchUp();
    this.picture.ice = [...ice];
    for (const piece of seen) this.picture.add(piece);
    this.rearrange(tiles, timeline.time);
  }

  private freeAt(cells: readonly number[]): number {
    return Math.max(...cells.map((cell) => this.columnFreeAt[columnOf(this.picture.grid, cell)]));
  }

  private occupy(cells: readonly number[], until: number): void {
    for (const column of cells.map((cell) => columnOf(this.picture.grid, cell)))
      this.columnFreeAt[column] = Math.max(this.columnFreeAt[column], until);
  }

  private cascade(waves: readonly Wave[], start: number): void {
    waves.reduce((at, wave) => this.wave(wave, at), start);
    this.picture.animate();
  }

  /** Returns when its last tile has landed. */
  private wave(wave: Wave, earliest: number): number {
    const { picture, tally } = this;
    const changed = cellsChangedBy(wave);
    const arrivals = showClear(picture, wave, Math.max(earliest, this.freeAt(changed)));
    const [first, last] = [Math.min(...arrivals.values()), Math.max(...arrivals.values())];
    picture.timeline.cue(first, () => playSound(clearSound(wave.chain)));
    // Last, so that no blast is drawn over the points.
    picture.timeline.cue(last, () => celebrate(picture, wave, [...arrivals.keys()]));
    tally.climb(wave.points, last);
    for (const goal of this.goals) this.collect(goal, collectedFor(goal, wave), arrivals);
    const landed = showFall(picture, wave.falls, last + MS.hang);
    picture.timeline.cue(landed, () => playSound(LAND));
    this.occupy(changed, landed);
    return landed;
  }

  /** What a goal is after flies to it, and is counted as it arrives. */
  private collect(goal: Goal, cells: readonly number[], arrivals: Arrivals): void {
    const { picture, tally } = this;
    cells.forEach((cell, index) => {
      const leaves = (arrivals.get(cell) ?? 0) + Math.min(index, MOST_FLIGHTS) * MS.stagger;
      const isWanted = () => index < MOST_FLIGHTS && tally.leftOf(goal) > 0;
      picture.timeline.cue(leaves, () => isWanted() && flyToFact(lookOf(goal).label, cell));
      picture.timeline.cue(leaves + FLIGHT_MS, () => isWanted() && playSound(COLLECT));
      tally.defer(goal, 1, leaves + FLIGHT_MS);
    });
  }
}

/** Those that it clears or breaks, and those that its fall moves a tile from or to. */
const cellsChangedBy = ({ before, after }: Wave) =>
  cellsWhere(before.tiles, (tile, cell) => tile !== after.tiles[cell]);
