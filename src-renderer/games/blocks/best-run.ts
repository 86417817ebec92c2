import { blocks } from '../../../src-core/games/blocks/game.ts';
import type { Options } from '../../../src-core/games/blocks/modes.ts';
import { splitsIn } from '../../../src-core/games/blocks/splits.ts';
import type { Action, State } from '../../../src-core/games/blocks/state.ts';
import { InputError } from '../../../src-core/input-error.ts';
import type { Recording } from '../../../src-core/play/recording.ts';
import { parseReplay } from '../../../src-core/play/replay-file.ts';
import { isAssisted, type Score, type Tables, tableKey } from '../../../src-core/profile/scores.ts';
import { request, useProfile } from '../../profile.ts';

// The run that a race is measured against. Its splits come from its replay, so they are always those of the top ten.

const splitsById = new Map<string, readonly number[] | undefined>();

/** A race that has just been won is in the table already, and is measured against the best of the others. */
function bestRow({ mode, garbage, phase, clock }: State): Score | undefined {
  const options = { mode, level: 1, rows: garbage?.rows };
  const tables = useProfile.getState().stores.scores as Tables;
  const rows = tables[tableKey({ game: blocks, mode: blocks.mode(options) })]?.scores;
  return rows?.find((row) => !isAssisted(row) && !(phase === 'won' && row.elapsed === clock));
}

/** Undefined until they have been loaded, and for a run whose replay is lost. */
export function bestSplits(state: State): readonly number[] | undefined {
  const row = bestRow(state);
  return row && splitsById.get(row.id);
}

export async function loadBestSplits(state: State): Promise<void> {
  const row = bestRow(state);
  if (!row || splitsById.has(row.id)) return;
  const file = await request('loadReplay', row.id);
  try {
    const replay = 'text' in file ? parseReplay(file.text) : undefined;
    const recording = replay?.game === blocks && (replay.recording as Recording<Options, State, Action>);
    splitsById.set(row.id, recording ? splitsIn(recording) : undefined);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
