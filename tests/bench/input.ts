import { inMain } from '../support/in-main.ts';
import { type GameBench, type Input, mean, median, ms, report, reportRace, times } from './measure.ts';
import { CHECKOUTS, openBlank, openGame } from './stand.ts';

/** The blank window and the game take turns, with so many presses in each round. */
const PRESSES = 15;

/**
 * Changes a line of text on every frame. Chromium may fall a frame behind as motion begins, and then stays there, so
 * each press gets a beginning of its own.
 */
const BEGIN_MOTION = `(async () => {
  cancelAnimationFrame(window.motion);
  await new Promise((done) => setTimeout(done, 100));
  window.ticker ??= document.body.appendChild(document.createElement('p'));
  ticker.style.cssText = 'position: fixed; top: 0; contain: content';
  const move = (time) => {
    ticker.textContent = time;
    window.motion = requestAnimationFrame(move);
  };
  move();
})()`;

export async function timePresses(
  screen,
  app,
  next: (index: number) => Promise<object>,
  count = PRESSES,
): Promise<number[]> {
  const { x, y } = await inMain(app, ({ BrowserWindow }) =>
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

const TILE = [440, 290];
export const blankPress = (byKey: boolean) =>
  byKey ? { watch: TILE, key: 'c' } : { watch: TILE, click: TILE };

async function timeBlank(screen, { doing = '', byKey = false, moving = false }): Promise<number[]> {
  const blank = await openBlank(doing);
  const samples = await timePresses(screen, blank, async () => {
    if (moving) await (await blank.firstWindow()).evaluate(BEGIN_MOTION);
    return blankPress(byKey);
  });
  await blank.close();
  return samples;
}

export const BARE_CANVASES = [
  { name: 'a bare canvas, one tile filled', doing: 'canvas' },
  { name: 'a bare canvas, all filled', doing: 'canvas,whole' },
];

/** What a canvas of the board's size costs by itself, when a click fills one tile of it, or all of it. */
export async function benchCanvas(screen): Promise<void> {
  const kinds = ['', ...BARE_CANVASES.map(({ doing }) => doing)];
  const samples = kinds.map(() => []);
  for (let round = 0; round < 4; round++)
    for (const [side, doing] of kinds.entries()) samples[side].push(...(await timeBlank(screen, { doing })));
  const [floor, ...others] = samples.map(median);
  for (const [side, time] of others.entries())
    report(
      `${BARE_CANVASES[side].name}: click to pixel`,
      `${ms(time)}, blank ${ms(floor)}: ${times(time / floor)}`,
    );
}

async function benchInput(screen, game: string, name: string, input: Input, moving = false) {
  let byKey = false;
  async function round() {
    const samples = [];
    for (const root of CHECKOUTS) {
      const window = await openGame({ game, root, playthrough: input.playthrough?.() });
      const next = async (index: number) => {
        const press = await input.next(window, index);
        byKey = 'key' in press;
        if (moving) await window.page.evaluate(BEGIN_MOTION);
        return press;
      };
      samples.push(await timePresses(screen, window.app, next));
      await window.close();
    }
    return [await timeBlank(screen, { byKey, moving }), ...samples];
  }
  // In motion the times fall in two heaps a frame apart, between which a median would jump.
  const plan = moving ? { fewest: 3, most: 10, average: mean } : { fewest: 2, most: 5 };
  await reportRace(() => `${game}${name}: ${byKey ? 'key' : 'click'} to pixel`, round, {
    limit: 1.35,
    ...plan,
  });
}

export async function benchInputs(screen, game: string, bench: GameBench): Promise<void> {
  await benchInput(screen, game, '', bench.input);
  for (const input of bench.moreInputs ?? []) await benchInput(screen, game, `, ${input.name}`, input);
}

export const benchMotion = (screen, game: string, { input }: GameBench) =>
  benchInput(screen, game, ', in motion', input, true);
