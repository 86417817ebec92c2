import { columnOf, rowOf } from '../../grid.ts';
import { type Clear, firstClear, pointsFor } from './clear.ts';
import { collectedFor, goalsOf, leftOf } from './goals.ts';
import type { Goal } from './level.ts';
import { boardOf, type State } from './state.ts';
import { movesOn } from './swaps.ts';
import { cellsWhere, type Pair, type Power } from './tiles.ts';

// The hint in Levels, which is also the bot that they are tuned with. It weighs a swap's first clear alone, and never
// touches the supply, so it knows no more than the player does.

const WORTH = {
  win: 1000,
  point: 0.1,
  gem: 3,
  crack: 5,
  fruit: 30,
  fruitStep: 6,
  blow: 2,
  moss: 2,
  depth: 0.1,
};
const WORTH_MADE: Record<Power, number> = { row: 5, column: 5, bomb: 6, rainbow: 14 };

/** How many cells all the fruit will sink by. */
function fruitSteps({ before, cleared, struck }: Clear): number {
  const fruit = cellsWhere(before.tiles, ({ thing }) => thing === 'fruit');
  const under = (cell: number) =>
    fruit.filter((above) => above < cell && columnOf(before, above) === columnOf(before, cell)).length;
  return [...cleared, ...struck].reduce((sum, cell) => sum + under(cell), 0);
}

function worthFor(goal: Goal, left: number, clear: Clear): number {
  switch (goal.type) {
    case 'score':
      return WORTH.point * pointsFor(clear);
    case 'gems':
      return WORTH.gem * Math.min(left, collectedFor(goal, clear).length);
    case 'ice': {
      const uncovered = clear.struck.filter((cell) => clear.before.ice[cell] > 0);
      // The last few cells are the hard ones to come at, so a chance at one is not passed up.
      return WORTH.crack * (1 + 3 / left) * (clear.cracked.length + uncovered.length / 2);
    }
    case 'fruit':
      return WORTH.fruit * clear.delivered.length + WORTH.fruitStep * fruitSteps(clear);
  }
}

/** What helps with any goal: blockers gone, special tiles made, and a clear low down, which stirs more of the board. */
function worthAnyway({ before, struck, matches }: Clear, [cell]: Pair): number {
  const moss = struck.some((hit) => before.tiles[hit].thing === 'moss');
  const made = matches.reduce((sum, { leaves }) => sum + (leaves ? WORTH_MADE[leaves] : 0), 0);
  return WORTH.blow * struck.length + (moss ? WORTH.moss : 0) + made + WORTH.depth * rowOf(before, cell);
}

const gainFor = (goal: Goal, clear: Clear) =>
  goal.type === 'score' ? pointsFor(clear) : collectedFor(goal, clear).length;

/** The move that does most for the goals that are still open. Undefined when no move is left. */
export function moveForGoals(state: State): Pair | undefined {
  const board = boardOf(state);
  const open = goalsOf(state)
    .map((goal) => ({ goal, left: leftOf(goal, state) }))
    .filter(({ left }) => left > 0);
  let best: { swap?: Pair; worth: number } = { worth: -1 };
  for (const swap of movesOn(board)) {
    const clear = firstClear(board, swap);
    const wins = open.every(({ goal, left }) => gainFor(goal, clear) >= left);
    const worth = open.reduce(
      (sum, { goal, left }) => sum + worthFor(goal, left, clear),
      worthAnyway(clear, swap) + (wins ? WORTH.win : 0),
    );
    if (worth > best.worth) best = { swap, worth };
  }
  return best.swap;
}
