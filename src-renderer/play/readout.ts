import { allows, isLive, type Phase } from '../../src-core/play/game.ts';
import { tableKey } from '../../src-core/profile/scores.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Fact } from '../ui/fact.ts';
import type { LiveGame } from './live-game.ts';
import type { Replay } from './replay.ts';
import type { Staging } from './scene.ts';

export interface Offered {
  readonly id: string;
  readonly enabled: boolean;
  /** How many uses are left, where they are limited. */
  readonly left?: number;
  readonly on?: boolean;
  readonly ownButton?: boolean;
}

/** All that the page shows around the board, as plain data. */
export interface Readout extends Omit<Staging, 'music'> {
  readonly game: string;
  readonly mode: Phrase;
  /** The key of the mode's table of scores. */
  readonly table: string;
  readonly phase: Phase;
  readonly score: number;
  readonly facts: readonly Fact[];
  /** Seconds: left of `total` where there is a limit, and otherwise played. */
  readonly clock: { readonly seconds: number; readonly total?: number };
  readonly paused: boolean;
  readonly hidden: boolean;
  /** The commands that the mode has, in the order of their buttons. */
  readonly buttons: readonly Offered[];
  /** The commands that apply now, whether they have a button or not. */
  readonly enabled: readonly string[];
  /** The number on show while play counts in, or 0. */
  readonly countIn: number;
  readonly replay?: {
    readonly at: number;
    readonly start: number;
    readonly end: number;
    readonly speed: number;
  };
}

function liveParts(game: LiveGame): Pick<Readout, 'buttons' | 'enabled' | 'countIn'> {
  const { playthrough, mode, view } = game;
  const open = isLive(game.status.phase) && !game.paused;
  const when = (offered: boolean | undefined, id: string, enabled: boolean) =>
    offered ? [{ id, enabled }] : [];
  const buttons = [
    ...Object.entries(game.scene.commands?.() ?? {}).flatMap(([id, command]) =>
      command
        ? [
            {
              id,
              enabled: open && command.enabled,
              left: command.left,
              on: command.on,
              ownButton: command.ownButton,
            },
          ]
        : [],
    ),
    ...when(
      mode.allowsUndo,
      'undo',
      (open || mode.undoesEnd === true) && !game.paused && playthrough.canUndo,
    ),
    ...when(mode.allowsUndo, 'redo', open && playthrough.canRedo),
    ...when(true, 'new', true),
    ...when(allows(mode, 'restart'), 'restart', true),
    ...when(allows(mode, 'pause'), 'pause', game.canPause),
  ];
  const all = [
    ...buttons,
    ...when(
      view.game.boardFile !== undefined,
      'save-board',
      open && view.game.boardFile?.canHold(game.state) === true,
    ),
  ];
  return {
    buttons,
    enabled: all.filter(({ enabled }) => enabled).map(({ id }) => id),
    countIn: game.countIn.number,
  };
}

function replayParts({ time, start, recording: { elapsed: end }, speed }: Replay) {
  // Tenths of a second are as fine as the scrubber shows.
  const at = time >= end ? end : Math.max(start, time - (time % 100));
  return { buttons: [], enabled: ['new', 'pause'], countIn: 0, replay: { at, start, end, speed } };
}

export function readoutOf(game: LiveGame | Replay): Readout {
  const { phase, score } = game.status;
  const countdown = game.view.game.countdown?.(game.state);
  const parts = game.live ? liveParts(game) : replayParts(game);
  const { canGrow, factor } = game.zoom;
  const { music: _, ...staging } = game.scene.staging?.() ?? {};
  return {
    ...staging,
    game: game.view.game.id,
    mode: game.mode.name,
    table: tableKey({ game: game.view.game, mode: game.mode }),
    phase,
    score,
    facts: game.scene.facts(),
    clock: countdown
      ? { seconds: Math.ceil(countdown.left / 1000), total: Math.ceil(countdown.total / 1000) }
      : { seconds: Math.floor(game.elapsed / 1000) },
    paused: game.paused,
    hidden: game.hidden,
    ...parts,
    enabled: [
      ...parts.enabled,
      ...(canGrow ? ['zoom-in'] : []),
      ...(factor > 1 ? ['zoom-out', 'zoom-fit'] : []),
    ],
  };
}
