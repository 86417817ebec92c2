import type { Page } from 'playwright-core';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import type { Action } from '../../../src-core/games/blocks/state.ts';
import type { GameWindow } from '../../support/window.ts';

/** Makes a bot's inputs in the real window, each as a tap of its default key. */
export async function pressKeys(page: Page, inputs: readonly Action[]) {
  for (const input of inputs) {
    const control = blocks.controls.find(({ name }) => input === name || input === `+${name}`);
    if (control) await page.keyboard.press(control.initial[0]);
  }
}

/** Chooses a mode's card by its name, then any of its choices, and starts it. */
export async function startMode(window: GameWindow, ...buttons: string[]) {
  await window.menu('modes');
  for (const name of [...buttons, 'Start']) await window.dialog.getByRole('button', { name }).click();
  await window.painted();
}

/** Unpauses, and waits out the count. */
export async function resume(window: GameWindow) {
  await window.page.getByText('Paused').waitFor();
  await window.page.keyboard.press('KeyP');
  await window.page.getByText('Paused').waitFor({ state: 'hidden' });
  await window.page.getByRole('timer').waitFor({ state: 'hidden' });
}
