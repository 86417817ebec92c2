import { expect, test } from 'vitest';
import { gameOn, SMALL } from '../core/maze/drawn.ts';
import { launch } from './support/launch.ts';

test('held keys, a jump, a locked door and a hint lead to the shrine, and on to the next level', async () => {
  const window = await launch({ playthrough: gameOn(SMALL) });
  const { keyboard } = window.page;
  const burnt = (oil: number) => expect.poll(() => window.fact('Burnt / par')).toBe(`${oil} / 12`);
  /** Every corridor here ends in a wall or a pit, so how long a key is down changes nothing. */
  const hold = async (key: string, until: number) => {
    await keyboard.down(key);
    await burnt(until);
    await keyboard.up(key);
  };
  await hold('KeyD', 1);
  await keyboard.press('Space');
  await hold('ArrowRight', 4);
  await hold('KeyS', 5);
  await hold('KeyA', 6);
  await keyboard.press('KeyA');
  await window.menu('hint');
  await burnt(16);
  expect((await window.menuItem('hint')).enabled).toBe(false);

  for (const key of 'KeyD KeyW KeyA Space KeyA KeyS KeyW KeyD Space KeyD KeyS'.split(' '))
    await keyboard.press(key);
  await hold('KeyA', 32);
  await window.dialog.getByRole('img', { name: '1 of 3 stars' }).waitFor();
  expect(await window.score()).toBe(620 + 5 * (120 - 32));
  await window.dialog.getByRole('button', { name: 'Next level' }).click();
  await window.page.getByRole('button', { name: 'Level 5' }).waitFor();
});

test('a finger swipes and taps, and a fall that spills the last oil loses the level', async () => {
  const window = await launch({ playthrough: gameOn(SMALL, 8) });
  await window.painted();
  const session = await window.page.context().newCDPSession(window.page);
  const stroke = async (...xs: number[]) => {
    for (const [index, x] of xs.entries()) {
      const type = index === 0 ? 'touchStart' : 'touchMove';
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y: 250 }] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await window.painted();
    return window.fact('Oil left');
  };
  expect([await stroke(300, 380), await stroke(300), await stroke(380, 300)]).toEqual(['7', '5', '0']);
  await window.dialog.getByText('The lamp went out').waitFor();
  expect(await window.dialog.getByRole('textbox').count()).toBe(0);
});
