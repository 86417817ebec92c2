import { blocks } from '../../src-core/games/blocks/game.ts';
import { INSTANT_LEVEL, MAX_START_LEVEL, optionsFor } from '../../src-core/games/blocks/modes.ts';
import type { State } from '../../src-core/games/blocks/state.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { gridFor, slotCentre } from '../../src-renderer/games/blocks/layout.ts';
import { planPiece } from '../core/blocks/bot.ts';
import { pressKeys } from '../core/blocks/keys.ts';
import { begin } from '../support/bots.ts';
import { type GameBench, HOUR_MS, reportReplayCheck } from './measure.ts';

const PIECE_MS = 400;
/** Few enough that the stack stays below the top. */
const PRESSES_PER_GAME = 6;
/** Longer than the dust of a hard drop lasts. */
const SETTLE_MS = 450;

/** At the top level, two and a half pieces a second. Below it the keys take no time, so that no fall spoils the plan. */
function placePiece(playthrough: Playthrough): void {
  const state = playthrough.state as State;
  const inputs = planPiece(state);
  const gap = state.level >= INSTANT_LEVEL ? Math.ceil(PIECE_MS / inputs.length) : 0;
  for (const input of inputs) {
    playthrough.advance(gap);
    playthrough.play(input);
  }
}

function marathonUntil(done: (state: State) => boolean): Playthrough {
  const playthrough = begin(blocks, optionsFor('marathon', MAX_START_LEVEL));
  while (!done(playthrough.state as State)) {
    placePiece(playthrough);
    if (playthrough.status.phase === 'lost') throw new Error('The bot reached the top too soon');
  }
  return playthrough;
}

/** The bot plays up to a point once, when that is first needed. */
function savedAt(done: (state: State) => boolean): () => Playthrough {
  let played;
  return () => (played ??= marathonUntil(done));
}

const anHour = savedAt(({ clock }) => clock >= HOUR_MS);
const atTopLevel = savedAt(({ level }) => level >= INSTANT_LEVEL);

export const blocksBench: GameBench = {
  core: () => reportReplayCheck(anHour()),

  hourLong: () => ({ fresh: atTopLevel(), old: anHour(), move: placePiece }),

  input: {
    // Holding a piece turns the tray from colour to grey, and nothing changes the tray by itself.
    async next(window, index) {
      const { page } = window;
      if (index % PRESSES_PER_GAME === 0) {
        await window.menu('new');
        if (await window.dialog.isVisible()) await page.getByRole('button', { name: 'Yes, give up' }).click();
        await window.painted();
        await page.keyboard.press('KeyC');
      }
      await page.keyboard.press('Space');
      await page.waitForTimeout(SETTLE_MS);
      const board = await page.locator('.board').boundingBox();
      const grid = gridFor({ ...board, ratio: 1 });
      const { x, y } = slotCentre(grid, 'left', 0);
      // Every kind has a block just below and left of its middle.
      return { key: 'c', watch: [x - grid.cellWidth / 5, board.y + y + grid.cellWidth / 5] };
    },
  },

  frames: [
    {
      name: `at level ${INSTANT_LEVEL}`,
      playthrough: atTopLevel,
      // At this level the same keys lead to the same places whenever they come, so a copy can plan them.
      async play(window) {
        const { page } = window;
        const copy = atTopLevel();
        for (let piece = 0; piece < 24; piece++) {
          // A piece that locked before its keys came lies where a hard drop leaves it.
          const locked = Number(await window.fact('Pieces')) - (copy.state as State).pieces;
          for (let missed = 0; missed < locked; missed++) copy.play('hard');
          const inputs = planPiece(copy.state as State);
          for (const input of inputs) copy.play(input);
          await pressKeys(page, inputs);
          await page.waitForTimeout(150);
        }
      },
    },
  ],
};
