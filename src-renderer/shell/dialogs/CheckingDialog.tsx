import { phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { WORDS } from '../../ui/words.ts';
import { dismissDialog } from '../dialog-stack.ts';
import { useShell } from '../store.ts';
import { Dialog } from './Dialog.tsx';

export function CheckingDialog({ name }: { name: string }) {
  const say = useSay();
  const percent = useShell(({ checked }) => Math.floor(100 * checked));
  const cancel = (
    <Button initial onClick={dismissDialog}>
      {say(WORDS.cancel)}
    </Button>
  );
  return (
    <Dialog title={phrase('正在核对回放…', 'Checking the replay…')} className="question" buttons={cancel}>
      <p className="muted">
        <bdi>{name}</bdi>
        {` · ${percent}%`}
      </p>
      <div className="meter" role="progressbar" aria-label={name} aria-valuenow={percent}>
        <div style={{ width: `${percent}%` }} />
      </div>
    </Dialog>
  );
}
