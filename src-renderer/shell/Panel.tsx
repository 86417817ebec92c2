import {
  ChevronRight,
  House,
  type LucideIcon,
  Pause,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Trophy,
  Undo2,
} from 'lucide-react';
import { type Command, COMMANDS, RESUME } from '../../src-core/commands.ts';
import { bestOf } from '../../src-core/profile/scores.ts';
import { joined, type Phrase, phrase } from '../../src-core/text.ts';
import type { Offered } from '../play/readout.ts';
import type { GameView } from '../play/view.ts';
import { say, useProfile } from '../profile.ts';
import { Button } from '../ui/Button.tsx';
import { Emoji } from '../ui/Emoji.tsx';
import { Facts } from '../ui/Facts.tsx';
import { keyLabels, useCaps } from '../ui/keys.ts';
import { resultText, WORDS } from '../ui/words.ts';
import { runCommand } from './commands.ts';
import { Warnings } from './MessageAreas.tsx';
import { loadOverlays } from './overlays.ts';
import { tables } from './records.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** The icons of the frame's own buttons, and a label where the menu's is too long. */
const BUTTONS: Partial<Record<string, [LucideIcon, Phrase?]>> = {
  undo: [Undo2],
  redo: [Redo2],
  new: [Plus],
  restart: [RotateCcw, phrase('重玩', 'Restart')],
  pause: [Pause],
};
/** A longer label has a row to itself. */
const LONGEST_HALF = 12;

const tooltip = (command: Command) => `${say(command.label)}  ${keyLabels(command)}`;

/** A game's commands and the frame's, for the buttons that it offers. */
export const commandsOf = (view: GameView, offered: readonly Offered[]): Command[] =>
  offered.flatMap(
    ({ id }) => [...view.game.commands, ...Object.values(COMMANDS)].find((one) => one.id === id) ?? [],
  );

/** Two to a row, except that Pause, a long label and a button with no neighbour each fill one. */
function Buttons({
  view,
  offered,
  paused,
}: {
  view: GameView;
  offered: readonly Offered[];
  paused: boolean;
}) {
  const commands = commandsOf(view, offered);
  const isWide = ({ id, label }: Command) =>
    id === 'pause' || (!(id in BUTTONS) && label.en.length > LONGEST_HALF);
  const halves = commands.filter((command) => !isWide(command));
  return (
    <div className="commands">
      {commands.map((command, index) => {
        const { id, enabled, left, on } = offered[index];
        const resumes = id === 'pause' && paused;
        const [icon, label = command.label] = resumes ? [Play, RESUME] : (BUTTONS[id] ?? [view.icons?.[id]]);
        const alone =
          halves.length % 2 === 1 &&
          command === (halves.findLast((one) => !(one.id in BUTTONS)) ?? halves[0]);
        return (
          <Button
            key={id}
            className={isWide(command) || alone ? 'wide' : undefined}
            icon={icon}
            primary={id === 'pause'}
            tooltip={tooltip(command)}
            pressed={on}
            disabled={!enabled}
            onClick={() => runCommand(id)}
          >
            {say(label)}
            {left !== undefined && <span className="badge">{left}</span>}
          </Button>
        );
      })}
    </div>
  );
}

/** Unseen, for programs that read the page. It never lags behind the rules, as the figure that is drawn may. */
function ExactScore() {
  return (
    <span className="unseen" data-testid="score" aria-hidden>
      {useShell((shell) => shell.score)}
    </span>
  );
}

export function Panel() {
  const readout = useShell((shell) => shell.readout);
  const shown = useShell((shell) => shell.screen);
  // The language, the best result, and the keys that the tooltips name.
  useProfile((profile) => profile.stores);
  useCaps();
  if (!readout) return null;
  const view = screen.shown.view;
  const { Details } = view;
  const table = tables()[readout.table];
  const best = bestOf(table);
  const { score, drawnScore, figure } = readout;
  const scoreLabel = view.scoreLabel ?? WORDS.score;
  return (
    <aside className="panel">
      <header onPointerEnter={() => void loadOverlays()}>
        <Emoji picture={view.icon} />
        <h1>{say(readout.replay ? joined(view.game.name, phrase('回放', 'Replay')) : view.game.name)}</h1>
        <Button
          icon={House}
          label={say(COMMANDS.home.label)}
          tooltip={tooltip(COMMANDS.home)}
          onClick={() => runCommand('home')}
        />
      </header>
      <Button
        className="mode"
        tooltip={tooltip(COMMANDS.modes)}
        disabled={readout.replay !== undefined}
        onClick={() => runCommand('modes')}
      >
        <span>{say(readout.mode)}</span>
        <ChevronRight />
      </Button>
      <div className="score">
        <span className="muted">{say(figure?.label ?? scoreLabel)}</span>
        <strong>{say(figure?.text ?? (drawnScore ?? score).toFixed(view.scoreDecimals))}</strong>
        {figure && (
          <small className="minor">
            {say(scoreLabel)} <b>{score.toFixed(view.scoreDecimals)}</b>
          </small>
        )}
        <ExactScore />
        {table && best && (drawnScore ?? score) === score && (
          <small className="best" title={say(WORDS.best)}>
            <Trophy aria-label={say(WORDS.best)} />
            {resultText(table.ranksBy, best.score, best.elapsed, view)}
          </small>
        )}
      </div>
      <div className="details">
        <Warnings />
        <Facts facts={readout.facts} />
        {Details && <Details key={shown} game={screen.shown} />}
      </div>
      <Buttons
        view={view}
        offered={readout.buttons.filter(({ ownButton }) => !ownButton)}
        paused={readout.paused}
      />
    </aside>
  );
}
