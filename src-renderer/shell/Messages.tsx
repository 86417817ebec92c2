import { TriangleAlert, X } from 'lucide-react';
import type { Phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';
import { Button } from './controls/Button.tsx';
import { useShell } from './store.ts';
import { WORDS } from './words.ts';

export function Messages() {
  const say = useSay();
  const notice = useShell((shell) => shell.notice);
  const warnings = useShell((shell) => shell.warnings);
  const refusal = useShell((shell) => shell.refusal);
  const dismiss = (message: Phrase) =>
    useShell.setState(
      message === refusal
        ? { refusal: undefined }
        : { warnings: warnings.filter((other) => other !== message) },
    );
  return (
    <div className="messages">
      {(refusal ? [...warnings, refusal] : warnings).map((warning) => (
        <div key={warning.en} className="message warning" role="alert">
          <TriangleAlert />
          <span>{say(warning)}</span>
          <Button quiet icon={X} label={say(WORDS.close)} onClick={() => dismiss(warning)} />
        </div>
      ))}
      <div role="status">
        {notice && (
          <div key={notice.key} className="message">
            {say(notice.message)}
          </div>
        )}
      </div>
    </div>
  );
}
