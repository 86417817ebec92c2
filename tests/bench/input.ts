import { type GameBench, type Input, median, ms, report, reportRatio, times } from './measure.ts';
import { CHECKOUTS, openBlank, openGame } from './stand.ts';

/** The blank window and the game take turns, with so many presses in each round. */
const [ROUNDS, PRESSES] = [2, 15];

const MOTION = `{
  const line = document.body.appendChild(document.createElement('p'));
  line.style.cssText = 'position: fixed; top: 0; contain: content';
  const move = (time) => {
    line.textContent = time;
    requestAnimationFrame(move);
  };
  move();
}`;

export async function timePresses(
  screen,
  app,
  next: (index: number) => Promise<object>,
  count = PRESSES,
): Promise<number[]> {
  const { x, y } = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getContentBounds(),
  );
  const samples = [];
  for (let index = 0; index < count; index++) {
    const input = Object.entries(await next(index)).map(([key, value]) => [
      key,
      Array.isArray(value) ? [value[0] + x, value[1] + y] : value,
    ]);
    samples.push(await screen.timeInput(Object.fromEntries(input)));
  }
  return samples;
}

async function timeBlank(screen, doing: string, byKey = false): Promise<number[]> {
  const [blank, watch] = [await openBlank(doing), [440, 290]];
  const samples = await timePresses(screen, blank, async () =>
    byKey ? { watch, key: 'c' } : { watch, click: watch },
  );
  await blank.close();
  return samples;
}

/** What a canvas of the board's size costs by itself, when a click fills one tile of it, or all of it. */
export async function benchCanvas(screen): Promise<void> {
  const kinds = ['', 'canvas', 'canvas,whole'];
  const samples = kinds.map(() => []);
  for (let round = 0; round < 2 * ROUNDS; round++)
    for (const [side, doing] of kinds.entries()) samples[side].push(...(await timeBlank(screen, doing)));
  const [floor, ...others] = samples.map(median);
  for (const [side, time] of others.entries())
    report(
      `a bare canvas, ${side ? 'all' : 'one tile'} filled: click to pixel`,
      `${ms(time)}, blank ${ms(floor)}: ${times(time / floor)}`,
    );
}

/** While `moving`, the blank window and the game both change a line of text on every frame. */
async function benchInput(screen, game: string, name: string, input: Input, moving = false) {
  let byKey = false;
  const samples = [[], ...CHECKOUTS.map(() => [])];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, root] of CHECKOUTS.entries()) {
      const window = await openGame({ game, root });
      if (moving) await window.page.evaluate(MOTION);
      const next = async (index: number) => {
        const press = await input.next(window, index);
        byKey = 'key' in press;
        return press;
      };
      samples[side + 1].push(...(await timePresses(screen, window.app, next)));
      await window.close();
    }
    samples[0].push(...(await timeBlank(screen, moving ? 'motion' : '', byKey)));
  }
  reportRatio(`${game}${name}: ${byKey ? 'key' : 'click'} to pixel`, samples.map(median), ms, 1.35);
}

export async function benchInputs(screen, game: string, bench: GameBench): Promise<void> {
  await benchInput(screen, game, '', bench.input);
  for (const input of bench.moreInputs ?? []) await benchInput(screen, game, `, ${input.name}`, input);
}

export const benchMotion = (screen, game: string, { input }: GameBench) =>
  benchInput(screen, game, ', in motion', input, true);
