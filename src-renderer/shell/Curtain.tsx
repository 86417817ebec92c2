import { Play } from 'lucide-react';
import PICTURES from '../../assets/pictures/shell.pictures';
import { COMMANDS, RESUME } from '../../src-core/commands.ts';
import { phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';
import { Button } from '../ui/Button.tsx';
import { Emoji } from '../ui/Emoji.tsx';
import { keyLabels } from '../ui/keys.ts';
import { runCommand } from './commands.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

/** What stands in the place of a hidden board. */
export function Curtain() {
  const say = useSay();
  const hidden = useShell(({ readout }) => readout?.hidden);
  const paused = useShell(({ readout }) => readout?.paused);
  const behindDialog = useShell(({ dialogs }) => dialogs.length > 0);
  if (!hidden || (behindDialog && !paused)) return null;
  const curtain = screen.shown.scene.drawHidden ? 'curtain raised' : 'curtain';
  if (!paused) {
    return (
      <div className={curtain}>
        <Emoji picture={PICTURES.panda} />
        <p className="muted">
          {say(phrase('计时已停，回来就继续。', 'The clock is stopped until you are back.'))}
        </p>
      </div>
    );
  }
  const pauseKeys = [
    COMMANDS.pause,
    ...screen.shown.view.game.controls.filter(({ command }) => command === 'pause'),
  ];
  return (
    <div className={`${curtain} paused`}>
      <Emoji picture={PICTURES.panda} />
      <h2 role="status">{say(phrase('已暂停', 'Paused'))}</h2>
      <Button primary icon={Play} onClick={() => runCommand('pause')}>
        {say(RESUME)}
      </Button>
      <p className="muted">{pauseKeys.map(keyLabels).join(' / ')}</p>
    </div>
  );
}
