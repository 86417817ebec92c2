import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../../src-core/games/blocks/modes.ts';
import { bottomOf, cellsOf, KINDS } from '../../../src-core/games/blocks/pieces.ts';
import { pointsFor } from '../../../src-core/games/blocks/scoring.ts';
import type { State } from '../../../src-core/games/blocks/state.ts';
import { withScore } from '../../../src-core/profile/scores.ts';
import { begin, playOn } from '../../support/bots.ts';
import { blocksBot, planPiece } from './bot.ts';
import { after, expectPicture, scene, tap } from './scenes.ts';

const rowsFallen = (state: State, ms: number) => state.piece.y - after(state, ms).piece.y;
const placed = (state: State) => after(state, ...planPiece(state));

describe('the start', () => {
  test('waits for the first key, which also acts', () => {
    const ready = blocks.start(blocks.defaults, 1);
    expect(after(ready, 5000, '-left', { handling: ready.handling }, 5000)).toEqual(ready);
    expect(after(ready, 'hard')).toMatchObject({ phase: 'playing', pieces: 1, score: 38 });
  });

  test.each(KINDS)('%s appears in the middle, and drops into row 20', (kind) => {
    const { piece } = scene(kind);
    const columns = cellsOf(piece).map(([x]) => x + 1);
    expect([Math.min(...columns), Math.max(...columns)]).toEqual({ I: [4, 7], O: [5, 6] }[kind] ?? [4, 6]);
    expect(bottomOf(piece) + 1).toBe(20);
  });

  test('pieces come in bags of seven, as five previews foretell', () => {
    let state = blocks.start(optionsFor('ultra'), 7);
    const seen = Array.from({ length: 70 }, () => {
      const before = state;
      state = after({ ...state, field: [] }, 'hard');
      expect([state.piece.kind, ...state.queue.slice(0, 4)]).toEqual(before.queue.slice(0, 5));
      return before.piece.kind;
    });
    const bags = seen.join('').match(/.{7}/g);
    for (const bag of bags) expect(bag.split('').toSorted()).toEqual(KINDS);
    expect(new Set(bags).size).toBeGreaterThan(8);
  });

  test('hold works once a piece', () => {
    const held = after(scene('T'), 'cw', 'hold');
    expect(blocks.act(held, 'hold')).toBeUndefined();
    expect(after(held, 'hard', 'hold').piece).toEqual(scene('T').piece);
  });
});

describe('kicks have y pointing up', () => {
  test('a T on the floor is kicked up, not into the floor', () =>
    expectPicture(after(scene('T', '....o..... ...ooo....'), 'cw'), '...o...... ...oo..... ...o......'));

  test('an I on the floor stands up', () =>
    expectPicture(after(scene('I', '...oooo...'), 'cw'), '......o... ......o... ......o... ......o...'));

  test('a T is kicked two rows down into a triple', () => {
    const slot = `
      ##o.......
      #ooo......
      #.########
      #..#######
      #.########`;
    const spun = after(scene('T', slot), 'cw');
    expectPicture(spun, '##........ #......... #o######## #oo####### #o########');
    expect(after(spun, 'hard')).toMatchObject({ lines: 3, score: 1600 });
  });

  test('a turn with no room changes nothing', () => {
    const shaft = scene('I', `${'####.##### '.repeat(3)}${'####o##### '.repeat(4)}`);
    expect(blocks.act(shaft, 'cw')).toBeUndefined();
  });
});

describe('held keys', () => {
  const column = (...steps: Parameters<typeof after>[1][]) => after(scene('T'), ...steps).piece.x;

  test('step at once, again after DAS, and then at every ARR', () =>
    expect([0, 166, 167, 199, 200].map((ms) => column('+right', ms))).toEqual([4, 4, 5, 5, 6]));

  test('go all the way when ARR or soft drop is 0', () => {
    const handling = { das: 50, arr: 0, soft: 0 };
    expect([49, 50].map((ms) => column({ handling }, '+left', ms))).toEqual([2, 0]);
    expect(after(scene('T'), { handling }, '+soft')).toMatchObject({ lowest: 0, score: 19, pieces: 0 });
  });

  test.each([
    ['left', 'right', 0],
    ['right', 'left', 7],
  ] as const)('%s goes on after a tap on %s, whenever that comes', (held, tapped, wall) => {
    for (const before of [0, 50, 166, 167, 400]) {
      for (const during of [0, 30, 166, 300]) {
        expect(column(`+${held}`, before, `+${tapped}`, during, `-${tapped}`, 500)).toBe(wall);
      }
    }
  });

  test('the later of two steers', () => expect(column('+left', 300, '+right', 500)).toBe(7));

  test('keep their charge for the next piece', () =>
    expect(column('+right', 400, 'hard')).toBeGreaterThan(3));

  test('stop when released', () => expect(column('+right', 170, '-right', 900)).toBe(5));
});

describe('lock delay', () => {
  const grounded = scene('O', '....oo.... ....oo....');

  test('is 500 ms', () => expect([499, 500].map((ms) => after(grounded, ms).pieces)).toEqual([0, 1]));

  test('restarts 15 times and no more', () => {
    const moves = Array.from({ length: 15 }, (_, n) => [499, ...tap(n % 2 ? 'left' : 'right')]).flat();
    const spent = after(grounded, ...moves, 400, ...tap('left'));
    expect([99, 100].map((ms) => after(spent, ms).pieces)).toEqual([0, 1]);
  });

  test('is not restarted by a move that fails', () =>
    expect(after(scene('O', 'oo........ oo........'), 400, ...tap('left'), 100).pieces).toBe(1));

  test('is whole again on a new lowest row', () => {
    const ledge = scene('O', 'oo........ oo........ #.........', { resets: 15, lockLeft: 1 });
    expect(after(ledge, ...tap('right'), 1000)).toMatchObject({ pieces: 0, resets: 0, lockLeft: 500 });
  });

  test.each([
    [0, 900],
    [1, 999],
    [100, 100],
    [499, 0],
  ])('ends for a piece that slides to and fro: %i ms on a ledge, %i ms over the gap', (on, over) => {
    let state = scene('O', 'oo........ oo........ #......... #.........');
    for (let slides = 0; slides < 40 && state.pieces === 0; slides++) {
      state = after(state, on, ...tap('right'), over, ...tap('left'));
    }
    expect(state.pieces).toBe(1);
  });

  test.each(KINDS)('ends for %s turning on the floor', (kind) => {
    const turns = Array.from({ length: 60 }, () => ['cw', 300] as const).flat();
    expect(after(scene(kind), '+soft', 700, '-soft', ...turns).pieces).toBeGreaterThan(0);
  });
});

describe('scoring', () => {
  const DOUBLE = '...#o..... ###.oo#### ####o#####';
  const QUAD = `#......... ${'#########o '.repeat(4)}`;

  test('a T-spin needs a turn as its last move', () => {
    expect(after(scene('T', DOUBLE), 'cw', 'hard')).toMatchObject({ lines: 2, score: 1200, spins: 1 });
    expect(after(scene('T', '...#...... ###ooo#### ####o#####'), 'hard').score).toBe(300);
  });

  test('a T-spin with an open corner beside its point is a mini', () =>
    expect(after(scene('T', '.o........ ooo....... .#########'), 'cw', 'hard').score).toBe(200));

  test('back to back outlasts a piece that clears nothing, but not a plain clear', () => {
    const { chain } = after(scene('I', QUAD), 'hard', 'hard');
    expect(after(scene('I', QUAD, { chain }), 'hard').score).toBe(1200);
    expect(after(scene('I', '#......... ######oooo', { chain }), 'hard')).toMatchObject({
      score: 100,
      chain: 0,
    });
  });

  test('the level before the clear counts', () =>
    expect(after(scene('I', QUAD, { level: 3, lines: 8 }), 'hard')).toMatchObject({ score: 2400, level: 4 }));

  test('an empty field is a perfect clear', () =>
    expect(after(scene('I', '######oooo'), 'hard').score).toBe(900));

  test.each([
    [{ lines: 0, spin: 'mini' }, 100],
    [{ lines: 0, spin: 'full' }, 400],
    [{ lines: 2, spin: 'mini', backToBack: true }, 600],
    [{ lines: 1, spin: 'full', combo: 3 }, 950],
    [{ lines: 2, perfect: true }, 1500],
    [{ lines: 3, perfect: true }, 2300],
    [{ lines: 4, perfect: true }, 2800],
    [{ lines: 4, perfect: true, backToBack: true }, 4400],
  ] as const)('%o scores %i', (feat, points) =>
    expect(pointsFor({ spin: 'none', backToBack: false, combo: 0, perfect: false, ...feat }, 1)).toBe(points),
  );
});

describe('the game is lost', () => {
  test('when a new piece overlaps the stack', () =>
    expect(after(scene('O', `oo........ oo........ ${'....#..... '.repeat(21)}`), 'hard').phase).toBe(
      'lost',
    ));

  test('when a piece locks wholly above row 20, and not when partly', () => {
    const onTower = (rows: number) =>
      after(scene('O', `oo........ oo........ ${'#......... '.repeat(rows)}`), 'hard');
    expect([19, 20].map((rows) => onTower(rows).phase)).toEqual(['playing', 'lost']);
  });
});

describe('modes', () => {
  test('Marathon falls along the curve, and at once from level 20', () => {
    const at = (level: number, ms: number) => rowsFallen(scene('T', '', { level }), ms);
    expect([at(1, 999), at(1, 1000), at(2, 792), at(2, 793), at(15, 71), at(19, 10)]).toEqual([
      0, 1, 0, 1, 10, 12,
    ]);
    expect(after(scene('T', '', { level: 20 }), 'hard').lowest).toBeLessThan(3);
  });

  test('Sprint is won on the millisecond of its fortieth line, and ranks by time', () => {
    const play = playOn(begin(blocks, optionsFor('sprint')), (state) => ({
      wait: 7,
      inputs: planPiece(state),
    }));
    expect(play.state).toMatchObject({ phase: 'won', level: 1, clock: 7 * (play.state.pieces - 1) });
    expect(play.state.lines).toBeGreaterThanOrEqual(40);
    expect(withScore({}, play, '', '2027-01-01')).toMatchObject({
      ranksBy: 'time',
      scores: [{ elapsed: play.state.clock }],
    });
  });

  test('Ultra ends after two minutes', () => {
    const late = scene('T', '', { mode: 'ultra', clock: 119_000 });
    expect(after(late, 999).phase).toBe('playing');
    expect(after(late, 5000)).toMatchObject({ phase: 'won', clock: 120_000 });
  });

  test.each([1, 5, 10])('Classic at level %i drops a row every 500 - 50 × (level - 1) ms', (level) => {
    const [state, ms] = [scene('T', '', { mode: 'classic', level }), 500 - 50 * (level - 1)];
    expect([ms - 1, ms, 3 * ms].map((wait) => rowsFallen(state, wait))).toEqual([0, 1, 3]);
  });

  test('Classic has no hold, gives 100 a line and nothing else, and a level every 30 lines up to 10', () => {
    let state = after(blocks.start(optionsFor('classic'), 1), { level: 8 });
    expect(blocks.act(state, 'hold')).toBeUndefined();
    for (let piece = 0; piece < 250; piece++) {
      state = placed(state);
      expect(state.score).toBe(100 * state.lines);
      expect(state.level).toBe(Math.min(10, 8 + Math.floor(state.lines / 30)));
    }
    expect(state.lines).toBeGreaterThan(90);
    expect(state.unranked).toBe(false);
  });

  test('a level chosen in mid-game applies at once, and keeps that game off the table', () => {
    const changed = after(scene('T', '', { mode: 'classic' }), 499, { level: 10 });
    expect([49, 50].map((ms) => rowsFallen(changed, ms))).toEqual([0, 1]);
    expect(blocks.status(after(changed, { level: 1 })).unranked).toBe(true);
    expect(blocks.act(scene('T'), { level: 10 })).toBeUndefined();
  });
});

test.each([
  { field: ['IIII'] },
  { field: ['IIIIIIIIII'] },
  { field: ['?.........'] },
  { queue: ['I'] },
  { hold: 'X' },
  { piece: { kind: 'T', facing: 4, x: 3, y: 9 } },
  { piece: { kind: 'T', facing: 0, x: 9, y: 9 } },
  { piece: { kind: 'T', facing: 0, x: 0, y: -1 }, field: ['IIII......'] },
  { level: 0 },
  { handling: { das: 0, arr: 0, soft: 0 } },
])('a stored state with %j is refused', (damage) => {
  const { state } = playOn(begin(blocks), blocksBot, { turns: 3 });
  expect(v.is(blocks.schemas.state, state)).toBe(true);
  expect(v.is(blocks.schemas.state, { ...state, ...damage })).toBe(false);
});
