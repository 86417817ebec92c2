import type { Page } from 'playwright-core';
import { blocks } from '../../../src-core/games/blocks/game.ts';
import type { Action } from '../../../src-core/games/blocks/state.ts';

/** Makes a bot's inputs in the real window, each as a tap of its default key. */
export async function pressKeys(page: Page, inputs: readonly Action[]) {
  for (const input of inputs) {
    const control = blocks.controls.find(({ name }) => input === name || input === `+${name}`);
    if (control) await page.keyboard.press(control.initial[0]);
  }
}
