import {
  ChevronRight,
  Lightbulb,
  type LucideIcon,
  Pause,
  Play,
  Plus,
  Redo2,
  Rewind,
  RotateCcw,
  Shuffle,
  Undo2,
} from 'lucide-react';
import { type CommandId, COMMANDS, RESUME } from '../../src-core/commands.ts';
import { joined, type Phrase, phrase } from '../../src-core/text.ts';
import { VIEWS } from '../games/index.ts';
import { useProfile, useSay } from '../profile.ts';
import { Button } from './controls/Button.tsx';
import { Emoji } from './controls/Emoji.tsx';
import { Facts } from './controls/Facts.tsx';
import { keyLabels } from './keys.ts';
import type { Director } from './play/director.ts';
import type { Driver } from './play/driver.ts';
import { useShell } from './store.ts';
import { WORDS } from './words.ts';

/** Each button's icon, and its label where the menu's is too long. */
const BUTTONS: Partial<Record<CommandId, [LucideIcon, Phrase?]>> = {
  hint: [Lightbulb],
  shuffle: [Shuffle],
  undo: [Undo2],
  redo: [Redo2],
  rewind: [Rewind],
  new: [Plus],
  restart: [RotateCcw, phrase('重玩', 'Restart')],
  pause: [Pause],
};

export function Panel({ director, driver }: { director: Director; driver: Driver }) {
  const say = useSay();
  const hud = useShell((shell) => shell.hud);
  useProfile((profile) => profile.shelves.settings); // The tooltips name keys, which can be rebound.
  if (!hud) return null;
  const { view } = driver;
  const tooltip = (id: CommandId) => `${say(COMMANDS[id].label)}  ${keyLabels(COMMANDS[id])}`;
  return (
    <aside className="panel">
      <nav className="games">
        {VIEWS.map(({ game, icon }) => (
          <Button
            key={game.id}
            quiet
            label={say(game.name)}
            pressed={game === view.game}
            onClick={() => void director.switchTo(game.id)}
          >
            <Emoji picture={icon} />
          </Button>
        ))}
      </nav>
      <h1>{say(hud.replay ? joined(view.game.name, phrase('回放', 'Replay')) : view.game.name)}</h1>
      <Button
        className="mode"
        tooltip={tooltip('modes')}
        disabled={!driver.live}
        onClick={() => driver.run('modes')}
      >
        <span>{say(hud.mode)}</span>
        <ChevronRight />
      </Button>
      <div className="score">
        <span className="muted">{say(view.scoreLabel ?? WORDS.score)}</span>
        <strong data-testid="score">{hud.score}</strong>
      </div>
      <Facts facts={hud.facts} />
      <div className="commands">
        {hud.buttons.map(({ id, left }) => {
          const resumes = id === 'pause' && hud.paused;
          const [icon, label = COMMANDS[id].label] = resumes ? [Play, RESUME] : (BUTTONS[id] ?? []);
          return (
            <Button
              key={id}
              className={`command-${id}`}
              icon={icon}
              primary={id === 'pause'}
              tooltip={tooltip(id)}
              disabled={!hud.enabled.includes(id)}
              onClick={() => driver.run(id)}
            >
              {say(label)}
              {left !== undefined && <span className="badge">{left}</span>}
            </Button>
          );
        })}
      </div>
    </aside>
  );
}
