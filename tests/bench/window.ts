import { setTimeout as sleep } from 'node:timers/promises';
import type { GameWindow } from '../support/window.ts';
import { type GameBench, mean, median, ms, percentile, report, reportRatio } from './measure.ts';
import { usageOf } from './screen.ts';
import { newFolder, openBlank, openGame } from './stand.ts';
import { fillWithAYear } from './year.ts';

/** A frame that comes more than half a period late has missed its turn. */
const LATE_MS = 25;

export async function benchFrames(
  game: string,
  { name, playthrough, play }: GameBench['frames'][number],
): Promise<void> {
  const window = await openGame({ playthrough: playthrough(), fullHd: true });
  await window.page.waitForTimeout(600);
  const stamps = await window.page.evaluateHandle(
    `(() => { const all = []; const note = (time) => { all.push(time); requestAnimationFrame(note); }; requestAnimationFrame(note); return all; })()`,
  );
  await play(window);
  const all = (await stamps.jsonValue()) as number[];
  await window.close();
  const gaps = all.slice(1).map((time, index) => time - all[index]);
  const onTime = gaps.filter((gap) => gap < LATE_MS).length / gaps.length;
  report(
    `${game}: frames, ${name}`,
    `${(100 * onTime).toFixed(1)}% of ${gaps.length} on time, worst ${ms(percentile(gaps, 1))}`,
    {
      is: '99% within 16.7 ms',
      met: onTime >= 0.99,
    },
  );
}

const usage = (window: GameWindow) => usageOf(window.app.process().pid);

export async function benchPaused(game: string, bench: GameBench): Promise<void> {
  const window = await openGame({ playthrough: bench.frames[0].playthrough() });
  await window.page.waitForTimeout(1500);
  await window.blur();
  // The page hears of a real loss of focus too.
  await window.page.evaluate(`dispatchEvent(new Event('blur'))`);
  // The sound system goes to sleep a few seconds after its last note.
  await window.page.waitForTimeout(6000);
  const frames = await window.countFrames();
  const before = usage(window).cpu;
  await new Promise((done) => setTimeout(done, 5000));
  const share = (usage(window).cpu - before) / 5000;
  const drawn = await frames();
  await window.close();
  report(`${game}: in the background`, `${drawn} redraws, ${(100 * share).toFixed(1)}% of a core`, {
    is: 'none, and under 1%',
    met: drawn === 0 && share < 0.01,
  });
}

const THINKING_MS = 10_000;

/** The processor's time while the clock runs and the player thinks, against a blank window that counts seconds. */
export async function benchThinking(): Promise<void> {
  const shareOf = async (app) => {
    // The sound of the first click has to die away.
    await sleep(6000);
    const before = usageOf(app.process().pid).cpu;
    await sleep(THINKING_MS);
    const share = (usageOf(app.process().pid).cpu - before) / THINKING_MS;
    await app.close();
    return share;
  };
  for (const music of [false, true]) {
    const shares = [[], []];
    for (let round = 0; round < 2; round++) {
      shares[0].push(await shareOf(await openBlank(music ? 'clock,sound' : 'clock')));
      const window = await openGame({ settings: { music } });
      await window.page.mouse.click(...(await window.board()).centres[33]);
      shares[1].push(await shareOf(window.app));
    }
    const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
    reportRatio(
      `processor while the player thinks${music ? ', with music' : ''}`,
      shares.map(mean),
      percent,
      music ? 1.75 : 2,
    );
  }
}

/** From a menu item or a card until the frame that shows it has been painted, on a year's data. */
export async function benchOpening(games: string[]): Promise<void> {
  const steps = [
    ['Home', 'home', '.home'],
    ['the map', undefined, '.map .here'],
    ['statistics', 'stats', 'dialog'],
    ...games
      .filter((game) => game !== 'link')
      .map((game) => [game, `game:${game}`, `.app[data-game="${game}"] .board canvas`]),
  ];
  const waits = steps.map(() => []);
  const data = newFolder();
  await fillWithAYear(data);
  for (let round = 0; round < 5; round++) {
    const window = await openGame({ data });
    for (const [step, [, item, selector]] of steps.entries()) {
      await sleep(600);
      const watch = await window.page.evaluateHandle(`({ shown: new Promise((done) => {
        const look = () => document.querySelector('${selector}') ? setTimeout(() => done(Date.now())) : requestAnimationFrame(look);
        look();
      }) })`);
      const askedAt = await (item
        ? window.inMain(
            ({ Menu }, id) => (Menu.getApplicationMenu().getMenuItemById(id).click(), Date.now()),
            item,
          )
        : window.page
            .getByRole('button', { name: /^Adventure/ })
            .evaluate((card: HTMLElement) => [Date.now(), card.click()][0] as number));
      waits[step].push((await watch.evaluate(({ shown }: { shown: Promise<number> }) => shown)) - askedAt);
    }
    await window.close();
  }
  for (const [step, [name]] of steps.entries())
    report(`opening ${name}, the first time after launch`, ms(median(waits[step])), {
      is: '100 ms',
      met: median(waits[step]) <= 100,
    });
}
