import { blocks } from '../../src-core/games/blocks/game.ts';
import {
  INSTANT_LEVEL,
  MAX_START_LEVEL,
  type Options,
  optionsFor,
} from '../../src-core/games/blocks/modes.ts';
import { splitsIn } from '../../src-core/games/blocks/splits.ts';
import type { State } from '../../src-core/games/blocks/state.ts';
import type { Playthrough } from '../../src-core/play/playthrough.ts';
import { gridFor, slotCentre } from '../../src-renderer/games/blocks/layout.ts';
import { planPiece } from '../core/blocks/bot.ts';
import { pressKeys, startMode } from '../core/blocks/keys.ts';
import { begin, recordingOf } from '../support/bots.ts';
import type { GameWindow } from '../support/window.ts';
import { type GameBench, HOUR_MS, ms, report, reportReplayCheck, timeSideBySide } from './measure.ts';

const PIECE_MS = 400;
/** Few enough that the stack stays below the top, on Dig's garbage too. */
const PRESSES_PER_GAME = 3;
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

const DEEP_DIG: Options = { ...optionsFor('dig'), rows: 100 };

/** Without the time that a fall takes, so that the same keys do the same in the window. */
function afterPieces(options: Options, pieces: number): Playthrough {
  const playthrough = begin(blocks, options);
  while (playthrough.state.pieces < pieces && playthrough.status.phase !== 'won') placePiece(playthrough);
  playthrough.advance(1);
  return playthrough;
}

/** The bot's next pieces, as a copy of the game plans them. */
const keysOf = (playthrough: () => Playthrough) => async (window: GameWindow) => {
  const { page } = window;
  const copy = playthrough();
  await page.getByRole('timer').waitFor({ state: 'hidden' });
  for (let piece = 0; piece < 24; piece++) {
    // A piece that locked before its keys came lies where a hard drop leaves it.
    const locked = Number(await window.fact('Pieces')) - (copy.state as State).pieces;
    for (let missed = 0; missed < locked; missed++) copy.play('hard');
    const inputs = planPiece(copy.state as State);
    for (const input of inputs) copy.play(input);
    await pressKeys(page, inputs);
    await page.waitForTimeout(150);
  }
};

const scenario = (name: string, playthrough: () => Playthrough) => ({
  name,
  playthrough,
  play: keysOf(playthrough),
});

function reportSplits(): void {
  const { state, ...recording } = recordingOf(afterPieces(optionsFor('sprint'), Infinity));
  const [time] = timeSideBySide(() => splitsIn({ ...recording, state: { ...state, pace: undefined } }));
  report("blocks: take the splits of an older Sprint's replay", ms(time));
}

export const blocksBench: GameBench = {
  core() {
    reportReplayCheck(anHour());
    reportSplits();
  },

  hourLong: () => ({ fresh: atTopLevel(), old: anHour(), move: placePiece }),

  /** The same presses in each mode that has a panel of its own. */
  moreInputs: ['Sprint', 'Dig', 'Practice'].map((name) => ({
    name,
    async next(window, index) {
      if (index === 0) await startMode(window, name);
      return blocksBench.input.next(window, index);
    },
  })),

  input: {
    // Holding a piece turns the tray from colour to grey, and nothing changes the tray by itself.
    async next(window, index) {
      const { page } = window;
      if (index % PRESSES_PER_GAME === 0) {
        await window.menu('new');
        if (await window.dialog.isVisible()) await page.getByRole('button', { name: 'Yes, give up' }).click();
        await window.painted();
        await page.getByRole('timer').waitFor({ state: 'hidden' });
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
    // At this level the same keys lead to the same places whenever they come.
    scenario(`at level ${INSTANT_LEVEL}`, atTopLevel),
    scenario('Sprint', () => afterPieces(optionsFor('sprint'), 20)),
    scenario('Dig', () => afterPieces(DEEP_DIG, 20)),
    scenario('Practice', () => afterPieces(optionsFor('practice'), 20)),
  ],
};
