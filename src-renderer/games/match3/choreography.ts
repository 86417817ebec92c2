import { cellsHit } from '../../../src-core/games/match3/blasts.ts';
import type { Wave } from '../../../src-core/games/match3/cascade.ts';
import { BOARD, type Pair, type Tiles } from '../../../src-core/games/match3/tiles.ts';
import { columnOf, filled, rowOf } from '../../../src-core/grid.ts';
import { playSound } from '../../audio/synth.ts';
import { distance } from '../../board/geometry.ts';
import { PACE, showBlast } from './blast-effects.ts';
import { celebrate } from './celebration.ts';
import { gemOf } from './gems.ts';
import type { BoardPicture } from './picture.ts';
import { Piece } from './piece.ts';
import { BLAST_SOUNDS, clearSound, LAND, SWAP } from './sound.ts';

const MS = {
  swap: 140,
  /** From one blast to the next, so that each can be told apart. */
  fuse: 60,
  merge: 120,
  /** From the last tile going to the first one falling. */
  hang: 150,
  /** To fall one cell. Four cells take twice as long. */
  fall: 160,
  rearrange: 340,
  /** From one diagonal of a new deal to the next. */
  ripple: 12,
};
/** Shared among the tiles of a clear, so that a big one costs no more to draw than a small one. */
const SPARKS = { inAll: 70, mostPerTile: 7 };

/**
 * Lays the events of the rules out on the picture's timeline. A clear waits only for the columns that it
 * touches, so swaps in different parts of the board play out side by side.
 */
export class Choreography {
  private readonly columnFreeAt = filled(BOARD.columns, 0);

  constructor(private readonly picture: BoardPicture) {}

  /** When all that has been laid out so far has landed. */
  get doneAt(): number {
    return Math.max(this.picture.timeline.time, ...this.columnFreeAt);
  }

  /** Returns when the swap's first tiles go. */
  swap(pair: Pair, waves: readonly Wave[]): number {
    const { grid, timeline } = this.picture;
    const [first, second] = pair.map((id) => this.piece(id));
    const start = Math.max(timeline.time, first.restsAt, second.restsAt);
    const homes = [first.home, second.home];
    first.go(homes[1], start, MS.swap, 'slide');
    second.go(homes[0], start, MS.swap, 'slide');
    timeline.cue(start, () => playSound(SWAP));
    this.occupy(
      homes.flatMap((home) => grid.cellAt(home) ?? []),
      start + MS.swap,
    );
    const opening = Math.max(start + MS.swap, this.freeAt(waves[0].cleared));
    timeline.hurryTo(opening - MS.swap);
    waves.reduce((at, wave) => this.wave(wave, Math.max(at, this.freeAt(wave.cleared))), opening);
    this.picture.animate();
    return opening;
  }

  /** Tiles that are on the board slide to their new cells; the others go, and new ones ripple in. */
  rearrange(tiles: Tiles, start = this.doneAt): void {
    const { grid, pieces } = this.picture;
    const staying = new Set(tiles.map(({ id }) => id));
    for (const [id, piece] of pieces)
      if (!staying.has(id)) piece.vanishesAt = Math.min(piece.vanishesAt, start);
    tiles.forEach((tile, cell) => {
      const piece = pieces.get(tile.id);
      const delay = MS.ripple * (rowOf(BOARD, cell) + columnOf(BOARD, cell));
      if (piece) piece.go(grid.centre(cell), start, MS.rearrange, 'slide');
      else this.picture.add(new Piece(tile, grid.centre(cell), start + delay, true));
    });
    this.columnFreeAt.fill(start + MS.rearrange);
    this.picture.animate();
  }

  /** Abandons whatever is playing, and goes straight to a board that no events lead to. */
  cutTo(tiles: Tiles): void {
    const { pieces, timeline, effects } = this.picture;
    const { time } = timeline;
    const seen = tiles.flatMap((tile) => {
      const piece = pieces.get(tile.id);
      return piece?.isThere(time) ? [new Piece(tile, piece.centre(time))] : [];
    });
    pieces.clear();
    effects.clear();
    timeline.skipToEnd();
    for (const piece of seen) this.picture.add(piece);
    this.rearrange(tiles, timeline.time);
  }

  private piece(id: number): Piece {
    const piece = this.picture.pieces.get(id);
    if (!piece) throw new Error(`Tile ${id} is not in the picture`);
    return piece;
  }

  private freeAt(cells: readonly number[]): number {
    return Math.max(...cells.map((cell) => this.columnFreeAt[columnOf(BOARD, cell)]));
  }

  private occupy(cells: readonly number[], until: number): void {
    for (const column of cells.map((cell) => columnOf(BOARD, cell)))
      this.columnFreeAt[column] = Math.max(this.columnFreeAt[column], until);
  }

  /** Returns when its last tile has landed. */
  private wave(wave: Wave, start: number): number {
    const { picture } = this;
    const goingAt = this.blasts(wave, start);
    this.clear(wave, start, goingAt);
    const [first, last] = [Math.min(...goingAt.values()), Math.max(...goingAt.values())];
    picture.timeline.cue(first, () => playSound(clearSound(wave.chain)));
    // Last, so that no blast is drawn over the points.
    picture.timeline.cue(last, () => celebrate(picture, wave));
    const landed = this.fall(wave.after, last + MS.hang);
    picture.timeline.cue(landed, () => playSound(LAND));
    this.occupy(wave.cleared, landed);
    return landed;
  }

  /** Sets the blasts off in turn. Returns when each cleared cell is reached. */
  private blasts({ before, matches, blasts }: Wave, start: number): Map<number, number> {
    const { picture } = this;
    const { grid } = picture;
    const goingAt = new Map(matches.flatMap(({ cells }) => cells.map((cell) => [cell, start])));
    let previous = -Infinity;
    for (const blast of blasts) {
      const { shape, origin } = blast;
      const at = (previous = Math.max(goingAt.get(origin) ?? start, previous + MS.fuse));
      // The tile that goes off stays for as long as its blast takes to gather.
      goingAt.delete(origin);
      const arrival = (cell: number) =>
        at +
        PACE[shape].lead +
        (PACE[shape].perCell * distance(grid.centre(cell), grid.centre(origin))) / grid.cellWidth;
      const taken = cellsHit(blast, before).filter((cell) => arrival(cell) < (goingAt.get(cell) ?? Infinity));
      for (const cell of taken) goingAt.set(cell, arrival(cell));
      picture.timeline.cue(at, () => {
        showBlast(picture, blast, taken);
        playSound(BLAST_SOUNDS[shape]);
      });
    }
    return goingAt;
  }

  private clear({ before, matches, made }: Wave, start: number, goingAt: ReadonlyMap<number, number>): void {
    const { grid, timeline, effects } = this.picture;
    const sparks = Math.min(SPARKS.mostPerTile, Math.ceil(SPARKS.inAll / goingAt.size));
    for (const [cell, at] of goingAt) {
      const tile = before[cell];
      const piece = this.piece(tile.id);
      piece.vanishesAt = at;
      // A rainbow has lent it a power, which shows as the lightning arrives.
      if (piece.tile !== tile) timeline.cue(start + MS.merge, () => (piece.tile = tile));
      const colours = [gemOf(tile.kind).colour, '#ffffff'];
      timeline.cue(at, () => {
        const { grid: now } = this.picture;
        effects.burst(now.centre(cell), now.cellWidth * 0.95, colours, sparks);
      });
    }
    for (const { cells, heart } of matches) {
      const tile = made.get(heart);
      if (!tile) continue;
      for (const cell of cells)
        if (!before[cell].power) this.piece(before[cell].id).go(grid.centre(heart), start, MS.merge, 'slide');
      this.picture.add(new Piece(tile, grid.centre(heart), start + MS.merge / 2, true));
    }
  }

  /** Returns when the last tile has landed. New tiles wait in a stack above their column. */
  private fall(tiles: Tiles, start: number): number {
    const { grid, pieces } = this.picture;
    const stacked = filled(BOARD.columns, 0);
    let landed = start;
    for (const [cell, tile] of [...tiles.entries()].toReversed()) {
      const column = columnOf(BOARD, cell);
      const piece =
        pieces.get(tile.id) ?? this.picture.add(new Piece(tile, grid.at(-++stacked[column], column), start));
      const to = grid.centre(cell);
      if (to.y === piece.home.y) continue;
      const ms = MS.fall * Math.sqrt((to.y - piece.home.y) / grid.cellHeight);
      piece.go(to, start, ms, 'fall');
      landed = Math.max(landed, start + ms);
    }
    return landed;
  }
}
