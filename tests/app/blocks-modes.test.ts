import { expect, test } from 'vitest';
import { blocks } from '../../src-core/games/blocks/game.ts';
import { optionsFor } from '../../src-core/games/blocks/modes.ts';
import { withScore } from '../../src-core/profile/scores.ts';
import { planPiece, untilLastPiece } from '../core/blocks/bot.ts';
import { pressKeys, resume, startMode } from '../core/blocks/keys.ts';
import { begin } from '../support/bots.ts';
import { scratchFolder } from '../support/cli.ts';
import { openProfile } from '../support/saves.ts';
import type { GameWindow } from '../support/window.ts';
import { launch } from './support/launch.ts';

/** The longest delay, so that a slow machine's tap is not a held key. */
const settings = { 'blocks.das': 400, 'blocks.arr': 0 };

const saved = ({ data }: GameWindow, mode: string) =>
  openProfile(data).profile.savesOf(blocks).of(mode)?.recording();

test('R deals a new, unmarked Sprint with no question, and a key that was already down is charged at the go', async () => {
  const long = begin(blocks, optionsFor('sprint'));
  long.play('hard');
  long.advance(31_000);
  const window = await launch({ playthrough: long, settings });
  const { keyboard } = window.page;
  await keyboard.down('ArrowLeft');
  await keyboard.down('Space');
  await keyboard.press('KeyR');
  await expect.poll(() => saved(window, 'sprint')?.state.presses).toMatchObject([{ key: 'left' }]);
  await keyboard.up('ArrowLeft');
  await keyboard.up('Space');
  await expect
    .poll(() => saved(window, 'sprint'))
    .toMatchObject({ marks: [], state: { phase: 'playing', pieces: 0, presses: [], piece: { x: 0 } } });
  const { seed, inputs } = saved(window, 'sprint');
  expect(seed).not.toBe(long.snapshot().seed);
  expect(inputs.find(([, input]) => input.go)).toMatchObject([0, { go: [{ key: 'left' }] }]);
  expect(await window.page.locator('.score strong').textContent()).toMatch(/^0:\d\d\.\d$/);

  await window.menu('restart');
  await expect.poll(() => window.fact('Restarted')).toBe('Unranked');
  await expect.poll(() => saved(window, 'sprint')).toMatchObject({ seed, marks: ['restart'] });
});

test('a Dig is measured against the best run, and R leaves its result unless a name is being typed', async () => {
  const options = { ...optionsFor('dig'), rows: 18 } as const;
  const best = untilLastPiece(begin(blocks, options, 1), 3000);
  for (const input of planPiece(best.state)) best.play(input);
  const data = scratchFolder();
  const { profile } = openProfile(data);
  profile.saveGame(blocks, best.snapshot(), best.inputs);
  profile.keepReplay(blocks, 'dig', true);
  profile.store('scores', 'blocks/dig/18', withScore({}, best, '', '2027-01-01'));
  await profile.disk.close();

  const run = untilLastPiece(begin(blocks, options, 2), 100);
  const window = await launch({ data, playthrough: run, settings, args: ['--play=blocks/dig'] });
  await resume(window);
  await pressKeys(window.page, planPiece(run.state));
  const gap = ((best.state.pace.splits[0] - run.state.pace.splits[0]) / 1000).toFixed(3);
  await expect
    .poll(() => window.dialog.textContent())
    .toMatch(/18 lines done!.*Finesse faults.*You placed #1/);
  expect(await window.dialog.textContent()).toContain(`(−${gap})18 lines`);

  for (const key of ['F3', 'KeyR']) await window.page.keyboard.press(key);
  expect(await window.dialog.getByRole('textbox').inputValue()).toBe('r');
  for (const key of ['Tab', 'KeyR']) await window.page.keyboard.press(key);
  await expect.poll(() => window.fact('Dug')).toBe('0 / 18');
});

test('Practice shows a shorter way, takes a piece back, and leaves no key down after a redo', async () => {
  const window = await launch({ settings, args: ['--play=blocks/sprint'] });
  const { keyboard } = window.page;
  expect(await window.fact('Lines')).toBe('0 / 40');
  await startMode(window, 'Practice');
  await pressKeys(window.page, ['+left', '+right', 'hard']);
  await window.page.getByText('2 keys too many. Try: drop').waitFor();
  expect([await window.fact('Keys a piece'), await window.fact('Finesse faults')]).toEqual(['3.00', '2']);

  await keyboard.down('ArrowLeft');
  await keyboard.press('Control+z');
  await keyboard.up('ArrowLeft');
  await expect.poll(() => window.fact('Pieces')).toBe('0');
  await keyboard.press('Control+y');
  await expect
    .poll(() =>
      saved(window, 'practice')
        ?.inputs.slice(-2)
        .map(([, input]) => input),
    )
    .toEqual(['redo', '-left']);
  expect(saved(window, 'practice').state).toMatchObject({ pieces: 1, presses: [] });
});
