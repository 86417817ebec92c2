import { courseOf, hasCrashed, headingOf } from '../../../src-core/games/snake/rules.ts';
import { SKIN } from '../../../src-core/games/snake/skins.ts';
import type { State } from '../../../src-core/games/snake/state.ts';
import { clamp } from '../../../src-core/grid.ts';
import { isLive } from '../../../src-core/play/game.ts';
import type { CellGrid, Point } from '../../board/geometry.ts';
import { easeBack, fraction } from '../../board/motion.ts';
import type { Pen } from '../../board/pen.ts';
import { look } from '../../theme.ts';
import { setting } from '../../profile.ts';
import { drawArena } from './board-art.ts';
import { drawFood, drawImpact } from './food-art.ts';
import { drawPortals } from './portal-art.ts';
import { Skin } from './skin.ts';
import { type Posture, SnakeFigure } from './snake-art.ts';
import { ahead, angleOf } from './spine.ts';

const MS = { bump: 260, sprout: 260, flick: 320, betweenFlicks: 2300, pulse: 1100 };
/** Food swells in steps too fine to see, and is not painted again between them. */
const PULSE = { by: 0.05, steps: 10 };
/** How far the head presses on into what it hits, in cells. */
const BUMP = { peak: 0.24, rest: 0.04 };
/** The distances from food, in cells, at which the mouth starts to open and is wide open; and the least it opens. */
const APPETITE = { far: 2.8, near: 1.4, slightest: 0.2 };

/** The clocks of the animations, in milliseconds. One that is left out has long run its course. */
interface Moment {
  readonly elapsed?: number;
  readonly sinceEnd?: number;
  readonly sinceServed?: (cell: number) => number;
}

/** How long the last movement of a game or a level goes on after the rules have stopped. */
const endingMs = ({ phase, options }: State) => (phase === 'lost' ? MS.bump : options.stepMs);

/** Where the snake has hit something. */
export const impactOf = (grid: CellGrid, state: State): Point =>
  ahead(grid.centre(state.body[0]), angleOf(courseOf(state)), grid.cellWidth * 0.72);

/** The picture is up to a step behind the rules: it glides into the cell that the head already holds. */
function glideOf(state: State, ending: number): number {
  if (state.phase === 'ready') return 1;
  if (state.phase === 'playing') return state.msSinceStep / state.options.stepMs;
  if (state.phase !== 'lost') return ending;
  if (!hasCrashed(state)) return 0;
  return look.reducedMotion ? BUMP.rest : BUMP.rest * ending + BUMP.peak * Math.sin(ending * Math.PI);
}

function gapeOf(grid: CellGrid, state: State, glide: number): number {
  if (state.phase === 'lost') return 0;
  const heading = angleOf(headingOf(state));
  const head = ahead(grid.centre(state.body[0]), heading, (glide - 1) * grid.cellWidth);
  const shortest = (offset: number, lap: number) =>
    state.options.arena === 'wrap' ? offset - lap * Math.round(offset / lap) : offset;
  const gapes = state.food.map((cell) => {
    const food = grid.centre(cell);
    const [x, y] = [shortest(food.x - head.x, grid.width), shortest(food.y - head.y, grid.height)];
    const distance = Math.hypot(x, y) / grid.cellWidth;
    const inFront = Math.cos(Math.atan2(y, x) - heading);
    return clamp((APPETITE.far - distance) / (APPETITE.far - APPETITE.near), 0, 1) * inFront;
  });
  const chewing = state.fed ? Math.min(1, 3 * (1 - glide)) : 0;
  const gape = Math.max(chewing, ...gapes);
  return gape < APPETITE.slightest ? 0 : gape;
}

function postureOf(grid: CellGrid, state: State, ending: number, elapsed: number): Posture {
  const glide = glideOf(state, ending);
  const flick = (elapsed % MS.betweenFlicks) / MS.flick;
  const flicks = state.phase === 'playing' && flick < 1 && !look.reducedMotion;
  return {
    glide,
    mood: state.phase === 'lost' ? 'dazed' : isLive(state.phase) || ending < 1 ? 'keen' : 'content',
    gape: gapeOf(grid, state, glide),
    tongue: state.phase === 'ready' ? 1 : flicks ? Math.sin(flick * Math.PI) : 0,
  };
}

/** Draws any state. While it is in play, all that moves goes by the game's own clock. */
export function drawBoard(
  pen: Pen,
  grid: CellGrid,
  state: State,
  moment: Moment = {},
  skin = setting(SKIN),
): void {
  const { elapsed = 0, sinceEnd = Infinity, sinceServed } = moment;
  const ending = fraction(sinceEnd, 0, endingMs(state));
  const posture = postureOf(grid, state, ending, elapsed);
  const popUp = (t: number) => (look.reducedMotion || t === 1 ? 1 : easeBack(t));
  const swell = look.reducedMotion ? 0 : Math.sin((elapsed / MS.pulse) * 2 * Math.PI);
  const pulse = 1 + (PULSE.by * Math.round(swell * PULSE.steps)) / PULSE.steps;
  drawArena(pen, grid, state);
  const { options, gaits } = state;
  const glide = state.phase === 'lost' ? 1 : posture.glide;
  state.food.forEach((cell, index) => {
    const sprouted = fraction(sinceServed?.(cell) ?? Infinity, 0, MS.sprout);
    if (sprouted < 1) pen.animate();
    drawFood(pen, grid, options, { cell, scale: pulse * popUp(sprouted), gait: gaits?.[index], glide });
  });
  // The rules have taken the food under the head, but the mouth has yet to reach it.
  if (state.fed && state.phase !== 'lost')
    drawFood(pen, grid, options, { cell: state.body[0], scale: 1 - glide ** 2 });
  new SnakeFigure(grid, state, posture, new Skin(skin)).draw(pen);
  drawPortals(pen, grid, options, elapsed);
  if (hasCrashed(state)) drawImpact(pen, grid, impactOf(grid, state), popUp(ending));
  if (ending < 1) pen.animate();
}
