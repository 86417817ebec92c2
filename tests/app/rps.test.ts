import { expect, test } from 'vitest';
import { rps } from '../../src-core/games/rps/game.ts';
import { beaterOf } from '../../src-core/games/rps/hands.ts';
import { DEFAULTS, type Options } from '../../src-core/games/rps/options.ts';
import type { State } from '../../src-core/games/rps/state.ts';
import { begin } from '../support/bots.ts';
import { stroke } from './support/finger-stroke.ts';
import { launch } from './support/launch.ts';

const gameOf = (options: Partial<Options>) => begin(rps, { ...DEFAULTS, ...options });

test('a match is won by key, mouse and finger, and its result is ranked', async () => {
  const playthrough = gameOf({ rival: 'habit', throwMs: 60_000 });
  const window = await launch({ playthrough });
  const { keyboard, mouse } = window.page;
  const { centres, names } = await window.board();
  expect(names).toEqual(['Rock', 'Scissors', 'Paper']);
  const held = async (hand: number) => {
    for (let repeat = 0; repeat < 3; repeat++) await keyboard.down(`Digit${hand + 1}`);
    await keyboard.up(`Digit${hand + 1}`);
  };
  const clicked = (hand: number) => mouse.click(...centres[hand]);
  const tapped = (hand: number) => stroke(window, centres[hand]);
  for (const [round, play] of [held, clicked, tapped, held, clicked].entries()) {
    const hand = beaterOf((playthrough.state as State).chosen.rival);
    await play(hand);
    playthrough.play({ type: 'throw', hand });
    await expect.poll(() => window.fact('Won / lost / drawn')).toBe(`${round + 1} / 0 / 0`);
  }
  await window.dialog.getByText('You beat Steady Bear, 5 : 0').waitFor();
  expect([await window.score(), await window.fact('Win rate')]).toEqual([5, '100%']);
  await window.dialog.getByRole('textbox').waitFor();
});

test('Start runs the time bar, a missed throw loses one round and waits, and Finish ends the game', async () => {
  const window = await launch({ playthrough: gameOf({ match: 'endless', throwMs: 1000 }) });
  expect((await window.menuItem('finish')).enabled).toBe(false);
  await window.page.keyboard.press('Space');
  await expect.poll(() => window.fact('Won / lost / drawn')).toBe('0 / 1 / 0');
  await window.untilEnabled('start');
  expect(await window.secondsLeft()).toBe(1);
  await window.menu('finish');
  await window.dialog.getByText('You lost to Mind Reader, 0 : 1').waitFor();
});
