import { Play } from 'lucide-react';
import PICTURES from '../../assets/pictures/shell.pictures';
import { COMMANDS, RESUME } from '../../src-core/commands.ts';
import { phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';
import { Button } from './controls/Button.tsx';
import { Emoji } from './controls/Emoji.tsx';
import { keyLabels } from './keys.ts';
import type { Driver } from './play/driver.ts';
import { useShell } from './store.ts';

/** What stands in front of the board: the pause screen, or the count before play goes on. */
export function Overlay({ driver }: { driver: Driver }) {
  const say = useSay();
  const paused = useShell(({ hud }) => hud?.paused && !hud.replay);
  const countIn = useShell(({ hud }) => hud?.countIn);
  if (countIn) {
    return (
      <div className="overlay count-in" role="timer">
        <span key={countIn}>{countIn}</span>
      </div>
    );
  }
  if (!paused) return null;
  const pauseKeys = [
    COMMANDS.pause,
    ...driver.view.game.controls.filter(({ command }) => command === 'pause'),
  ];
  return (
    <div className="overlay paused">
      <Emoji picture={PICTURES.panda} />
      <h2 role="status">{say(phrase('已暂停', 'Paused'))}</h2>
      <Button primary icon={Play} onClick={() => driver.run('pause')}>
        {say(RESUME)}
      </Button>
      <p className="muted">{pauseKeys.map(keyLabels).join(' / ')}</p>
    </div>
  );
}
