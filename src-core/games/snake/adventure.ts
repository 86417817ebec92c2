import { levelAfterWins, levelOffer, starProgress, starsIn } from '../../play/levels.ts';
import { type Entries, valueOf } from '../../profile/entry.ts';
import { STAGE_IDS } from './map.ts';
import { MODE_NAMES, type Options, type Stage } from './options.ts';
import { planOf } from './plan.ts';
import { BAMBOO } from './stages/bamboo.ts';
import { DESERT } from './stages/desert.ts';
import { MOON } from './stages/moon.ts';
import { POND } from './stages/pond.ts';
import type { State } from './state.ts';

const SKETCHES = new Map([...BAMBOO, ...POND, ...DESERT, ...MOON].map((sketch) => [sketch.id, sketch]));

/** A file may hold a level that this version does not have. */
export const stageName = (id: number) => SKETCHES.get(id)?.name;

export function stageOptions(number: number): Options & { readonly stage: Stage } {
  const sketch = SKETCHES.get(STAGE_IDS[number - 1]);
  if (!sketch) throw new Error(`The Adventure has no level ${number}`);
  const { name: _, stepMs, food, wraps, ...stage } = sketch;
  const drawing = stage.drawing.trim().split(/\s+/);
  const { columns, rows } = planOf(drawing);
  return { columns, rows, stepMs, food, arena: wraps ? 'wrap' : 'walls', stage: { ...stage, drawing } };
}

/** The shares of the time that are to be left for the second star and the third. */
export const STAR_SHARES = [0.4, 0.6];

/** The most whole seconds that the clock may show for two stars, or three. */
export const secondsFor = (stars: number, { seconds }: Stage) =>
  seconds - Math.ceil(STAR_SHARES[stars - 2] * seconds);

export function starsFor({ phase, options: { stage }, msLeft = 0 }: State): number {
  if (!stage || phase !== 'won') return 0;
  const taken = Math.floor(stage.seconds - msLeft / 1000);
  return 1 + [2, 3].filter((stars) => taken <= secondsFor(stars, stage)).length;
}

export const SNAKE_PROGRESS = starProgress<State>('snake', (state) => [
  state.options.stage?.id,
  starsFor(state),
]);

export const totalStars = (progress: Entries) => starsIn(valueOf(progress, SNAKE_PROGRESS), STAGE_IDS);

/** The number of the last level that is open. */
export const furthestStage = (progress: Entries) =>
  levelAfterWins(valueOf(progress, SNAKE_PROGRESS), STAGE_IDS);

export const ADVENTURE = levelOffer<Options>(MODE_NAMES.adventure, furthestStage, stageOptions);
