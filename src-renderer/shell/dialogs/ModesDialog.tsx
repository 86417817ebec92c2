import { Play } from 'lucide-react';
import { useState } from 'react';
import { COMMANDS } from '../../../src-core/commands.ts';
import { joined, phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../controls/Button.tsx';
import type { Director } from '../play/director.ts';
import { Dialog } from './Dialog.tsx';

export function ModesDialog({ director }: { director: Director }) {
  const say = useSay();
  const [{ view, playthrough }] = useState(director.live);
  const [draft, setDraft] = useState(playthrough.options);
  const buttons = (
    <>
      <span className="muted summary">{say(view.game.mode(draft).name)}</span>
      <Button primary initial icon={Play} onClick={() => void director.begin(view, draft)}>
        {say(phrase('开始', 'Start'))}
      </Button>
    </>
  );
  return (
    <Dialog title={joined(view.game.name, COMMANDS.modes.label)} className="modes wide" buttons={buttons}>
      <view.Setup draft={draft} change={setDraft} />
    </Dialog>
  );
}
