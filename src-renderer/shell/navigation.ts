import { FINISH } from '../../src-core/commands.ts';
import type { Destination } from '../../src-core/play/destination.ts';
import { allows, isOver } from '../../src-core/play/game.ts';
import { Playthrough } from '../../src-core/play/playthrough.ts';
import type { Snapshot } from '../../src-core/play/recording.ts';
import { phrase } from '../../src-core/text.ts';
import { loadView } from '../games/index.ts';
import type { GameView } from '../play/view.ts';
import { request } from '../profile.ts';
import { load } from './busy.ts';
import { closeDialogs } from './dialog-stack.ts';
import { mayGiveUp } from './give-up.ts';
import { refuse } from './messages.ts';
import { deal, optionsAfter, optionsLike, optionsOffered, resume } from './next-game.ts';
import { keepRecords, noteRestart } from './records.ts';
import { isRoomsMatch, mayLeaveRace } from './room.ts';
import { screen } from './screen.ts';

// The ways from one game to another. Each waits for the main process or the player, so a later one overtakes it.

let latest = 0;

/** A save that is at hand, or the knowledge that there is none. */
type Known = { readonly save?: Snapshot };

/** Returns what tells whether the player has asked for nothing else since. */
export function claimScreen(): () => boolean {
  const mine = ++latest;
  return () => mine === latest;
}

/** A mode's game as the player left it. Without a mode, the game's latest. */
async function gameIn(view: GameView, mode?: string, known?: Known): Promise<Playthrough | undefined> {
  const live = screen.ready ? screen.live : undefined;
  if (live?.view === view && (mode ?? live.mode.id) === live.mode.id) return live.playthrough;
  const save = known ? known.save : await load(request('loadGame', view.game.id, mode));
  return save && resume(view, save);
}

function present(playthrough: Playthrough): void {
  if (screen.ready && screen.live.playthrough === playthrough) screen.returnToGame();
  else screen.play(playthrough);
}

/** Ends a game that another is to replace. */
function abandon(old: Playthrough): void {
  if (!old.inProgress) return;
  if (screen.ready && screen.live.playthrough === old) screen.live.autosave.flush();
  keepRecords(old, 'given up');
}

/** Opens a game in progress, or else a new one. It waits for no question but that of leaving a race. */
export async function go({ game, mode, level }: Destination, known?: Known): Promise<void> {
  const isWanted = claimScreen();
  const view = await load(loadView(game));
  if (!(await mayLeaveRace())) return;
  const saved = await gameIn(view, mode, known);
  if (!isWanted()) return;
  const usual = view.game.mode(view.game.defaults);
  if (saved && !allows(saved.mode, 'resume')) {
    abandon(saved);
    return go({ game, mode: usual.id });
  }
  const id = mode ?? (saved?.mode ?? usual).id;
  const asked = level === undefined ? undefined : optionsOffered(view, id, saved, level);
  const options = asked ?? (saved?.inProgress ? saved.options : optionsOffered(view, id, saved));
  const wanted = view.game.mode(options);
  // A game that has not been begun waits as it was dealt, unless it has gone out of date, as a Daily does.
  const waits = saved && !isOver(saved.status.phase) && !saved.status.unbegun;
  const fits = waits && saved.mode.table === wanted.table;
  if (wanted.id !== id) return go({ game, mode: wanted.id });
  if (saved && (fits || saved.inProgress)) present(saved);
  else screen.play(deal(view, options), screen.ready || (known !== undefined && mode !== undefined));
  if (saved?.inProgress && !fits) void begin(view, options);
  if (level !== undefined && asked === undefined)
    refuse(
      phrase(`第 ${level} 关还没解锁，或并不存在。`, `Level ${level} is still locked, or does not exist.`),
    );
}

/** Starts a game, after asking if that throws much of another away. */
export async function begin(view: GameView, options: unknown): Promise<void> {
  const isWanted = claimScreen();
  if (!(await mayLeaveRace())) return;
  const old = await gameIn(view, view.game.mode(options).id);
  if (!isWanted() || (old && !(await mayGiveUp(old))) || !isWanted()) return;
  if (old) abandon(old);
  screen.play(deal(view, options), true);
}

/** Starts another game like the present one. An endless one is finished first, and shows its result. */
export async function beginAnother(): Promise<void> {
  const { live } = screen;
  const { view, playthrough } = live;
  if (isRoomsMatch() && isOver(live.status.phase)) return proceed();
  if (!playthrough.mode.endless || !playthrough.inProgress)
    return begin(view, optionsLike(view, playthrough));
  if (!(await mayGiveUp(playthrough)) || screen.live !== live) return;
  screen.returnToGame();
  live.setStop('paused', false);
  screen.runCommand(FINISH.id);
}

export async function restart(): Promise<void> {
  const { live } = screen;
  const isWanted = claimScreen();
  const recording = await load(live.recording());
  if (!recording || !isWanted()) return;
  const old = live.playthrough;
  const again = Playthrough.restart(old.game, recording);
  if (!(await mayGiveUp(old, old.elapsed - again.elapsed)) || !isWanted()) return;
  abandon(old);
  again.mark(...old.marks);
  noteRestart(again);
  screen.play(again, true);
}

/** Goes on from the end of a game or a round. */
export function proceed(): void {
  const { live } = screen;
  const { next } = live.view.result(live.state, live.elapsed);
  closeDialogs();
  if (next && 'action' in next) live.play(next.action);
  else if (next && 'run' in next) next.run();
  else void begin(live.view, optionsAfter(live.view, live.playthrough));
}
