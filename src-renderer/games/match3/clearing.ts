import { cellsHit } from '../../../src-core/games/match3/blasts.ts';
import type { Wave } from '../../../src-core/games/match3/cascade.ts';
import { afterBlow } from '../../../src-core/games/match3/clear.ts';
import type { Thing } from '../../../src-core/games/match3/tiles.ts';
import { playSound } from '../../audio/synth.ts';
import { distance } from '../../board/geometry.ts';
import { PACE, showBlast } from './blast-effects.ts';
import { gemOf } from './gems.ts';
import type { BoardPicture } from './picture.ts';
import { Piece } from './piece.ts';
import { BLAST_SOUNDS, BLOW_SOUNDS } from './sound.ts';
import { CHIPS } from './thing-art.ts';

const MS = {
  /** From one blast to the next, so that each can be told apart. */
  fuse: 60,
  merge: 120,
  /** From a match to the blocker beside it. */
  knock: 50,
};
/** Shared among the tiles of a clear, so that a big one costs no more to draw than a small one. */
const SPARKS = { inAll: 70, mostPerTile: 7 };

/** When, on the timeline, a clear comes to each of its cells. */
export type Arrivals = ReadonlyMap<number, number>;

/** Sets the blasts off in turn. */
function showBlasts(picture: BoardPicture, { before, matches, blasts }: Wave, start: number): Arrivals {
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

/** Lays out all that a wave takes away or breaks. */
export function showClear(picture: BoardPicture, wave: Wave, start: number): Arrivals {
  const { grid, timeline, effects } = picture;
  const { before, matches, made, cleared, struck, cracked, delivered } = wave;
  const { tiles } = before;
  const blasted = showBlasts(picture, wave, start);
  const cells = [...cleared, ...struck, ...delivered];
  const timeOf = (cell: number) => blasted.get(cell) ?? start + MS.knock;
  const sparks = Math.min(SPARKS.mostPerTile, Math.ceil(SPARKS.inAll / (cells.length + cracked.length)));
  const burst = (cell: number, colours: readonly string[] = []) =>
    effects.burst(picture.grid.centre(cell), picture.grid.cellWidth * 0.95, colours, sparks);
  const heard = new Set<Thing | 'ice'>();
  const chip = (cell: number, thing: Thing | 'ice') => {
    burst(cell, CHIPS[thing]);
    if (!heard.has(thing)) playSound(BLOW_SOUNDS[thing] ?? []);
    heard.add(thing);
  };

  for (const cell of cells) {
    const tile = tiles[cell];
    const piece = picture.piece(tile.id);
    const left = struck.includes(cell) ? afterBlow(tile) : undefined;
    if (left?.id) timeline.cue(timeOf(cell), () => (piece.tile = left));
    else piece.vanishesAt = timeOf(cell);
    // A rainbow has lent it a power, which shows as the lightning arrives.
    if (tile.power !== piece.tile.power) timeline.cue(start + MS.merge, () => (piece.tile = tile));
    timeline.cue(timeOf(cell), () =>
      tile.thing ? chip(cell, tile.thing) : burst(cell, [gemOf(tile.kind).colour, '#ffffff']),
    );
  }
  for (const cell of cracked)
    timeline.cue(timeOf(cell), () => {
      picture.ice[cell]--;
      chip(cell, 'ice');
    });
  for (const { cells: lined, heart } of matches) {
    const tile = made.get(heart);
    if (!tile) continue;
    for (const { id, power, thing } of lined.map((cell) => tiles[cell]))
      if (!power && !thing) picture.piece(id).go(grid.centre(heart), start, MS.merge, 'slide');
    picture.add(new Piece(tile, grid.centre(heart), start + MS.merge / 2, true));
  }
  return new Map(cells.map((cell) => [cell, timeOf(cell)]));
}
