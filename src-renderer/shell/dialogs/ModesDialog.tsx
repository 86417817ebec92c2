import { Play } from 'lucide-react';
import { useState } from 'react';
import { COMMANDS } from '../../../src-core/commands.ts';
import { allows, isOver } from '../../../src-core/play/game.ts';
import { isInProgress, type Snapshot } from '../../../src-core/play/recording.ts';
import { formatTime, joined, phrase } from '../../../src-core/text.ts';
import { viewFor } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { WORDS } from '../../ui/words.ts';
import { runCommand } from '../commands.ts';
import { begin, go } from '../navigation.ts';
import { optionsAfter, optionsOffered } from '../next-game.ts';
import { screen } from '../screen.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly game: string;
  /** The mode to begin on, if not that of the present game. */
  readonly mode?: string;
  readonly saves: readonly Snapshot[];
}

export function ModesDialog({ game: id, mode: first, saves }: Props) {
  const say = useSay();
  const view = viewFor(id);
  const { game } = view;
  const saveOf = (mode: string) => saves.find(({ options }) => game.mode(options).id === mode);
  const preset = (mode: string) => {
    const save = saveOf(mode);
    return save && isInProgress(game, save) ? save.options : optionsOffered(view, mode, save);
  };
  const { playthrough } = screen.live;
  const goesOn = allows(playthrough.mode, 'resume') && !isOver(playthrough.status.phase);
  const [draft, setDraft] = useState(() =>
    first ? preset(first) : goesOn ? playthrough.options : optionsAfter(view, playthrough),
  );
  const mode = game.mode(draft);
  const save = saveOf(mode.id);
  const waiting =
    save && isInProgress(game, save) && game.mode(save.options).table === mode.table ? save : undefined;
  const start = () => void begin(view, draft);
  const buttons = (
    <>
      <span className="muted summary">{say(mode.name)}</span>
      {waiting && <Button onClick={start}>{say(phrase('重新开始', 'Start anew'))}</Button>}
      <Button
        primary
        initial
        icon={Play}
        onClick={waiting ? () => void go({ game: id, mode: mode.id }) : start}
      >
        {say(waiting ? joined(WORDS.continue, formatTime(waiting.elapsed)) : phrase('开始', 'Start'))}
      </Button>
    </>
  );
  return (
    <Dialog title={joined(game.name, COMMANDS.modes.label)} className="modes wide" buttons={buttons}>
      <view.Setup draft={draft} change={setDraft} preset={preset} run={runCommand} />
    </Dialog>
  );
}
