// `npm run bench` runs everything. Words after `--` choose parts and games: `npm run bench -- input frames link`.
import { openDisplay } from '../support/display.ts';
import { bench2048 } from './2048.ts';
import { blocksBench } from './blocks.ts';
import { dodgeBench } from './dodge.ts';
import { benchHour } from './hour.ts';
import { benchCanvas, benchInputs, benchMotion } from './input.ts';
import { benchLaunch } from './launch.ts';
import { linkBench } from './link.ts';
import { match3Bench } from './match3.ts';
import { mazeBench } from './maze.ts';
import type { GameBench } from './measure.ts';
import { benchMemory } from './memory.ts';
import { minesBench } from './mines.ts';
import { profileBlank, profileInput } from './profile.ts';
import { rpsBench } from './rps.ts';
import { openScreen } from './screen.ts';
import { snakeBench } from './snake.ts';
import { versusBench } from './versus.ts';
import { benchFrames, benchOpening, benchPaused, benchThinking } from './window.ts';

const BENCHES: Record<string, GameBench> = {
  link: linkBench,
  match3: match3Bench,
  blocks: blocksBench,
  snake: snakeBench,
  mines: minesBench,
  dodge: dodgeBench,
  maze: mazeBench,
  2048: bench2048,
  rps: rpsBench,
  versus: versusBench,
};
const WINDOW_PARTS = [
  'launch',
  'canvas',
  'input',
  'profile',
  'motion',
  'frames',
  'paused',
  'thinking',
  'opening',
  'memory',
];

function chosenOf(names: string[]): string[] {
  const named = names.filter((name) => process.argv.includes(name));
  return named.length > 0 ? named : names;
}
const parts = chosenOf(['core', 'hour', ...WINDOW_PARTS]);
const games = chosenOf(Object.keys(BENCHES));

async function forEachGame(part: string, run: (game: string, bench: GameBench) => unknown) {
  if (parts.includes(part)) for (const game of games) await run(game, BENCHES[game]);
}

await forEachGame('core', (_, bench) => bench.core());
await forEachGame('hour', (game, bench) => bench.hourLong && benchHour(game, bench.hourLong()));

if (process.platform !== 'linux') console.log('The window is measured through X11, so only on Linux.');
else if (parts.some((part) => WINDOW_PARTS.includes(part))) {
  const closeDisplay = await openDisplay();
  process.on('exit', closeDisplay);
  const screen = await openScreen();
  if (parts.includes('launch')) await benchLaunch(screen);
  if (parts.includes('canvas')) await benchCanvas(screen);
  await forEachGame('input', async (game, bench) => {
    await benchInputs(screen, game, bench);
    await bench.window?.(screen);
  });
  if (parts.includes('profile')) await profileBlank(screen);
  await forEachGame('profile', (game, bench) => profileInput(screen, game, bench));
  await forEachGame('motion', (game, bench) => benchMotion(screen, game, bench));
  await forEachGame('frames', async (game, bench) => {
    for (const scenario of bench.frames) await benchFrames(game, scenario);
  });
  await forEachGame('paused', benchPaused);
  if (parts.includes('thinking')) await benchThinking();
  if (parts.includes('opening')) await benchOpening(games);
  if (parts.includes('memory')) await benchMemory(screen);
  screen.close();
  closeDisplay();
}
