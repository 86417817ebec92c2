import { TriangleAlert, X } from 'lucide-react';
import { useEffect } from 'react';
import type { Phrase } from '../../src-core/text.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import type { Beat } from '../play/count-in.ts';
import { useSay } from '../profile.ts';
import { Button } from '../ui/Button.tsx';
import { WORDS } from '../ui/words.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';
import './styles/ready-go.css';

// Messages have places of their own, which never change size: none covers a cell, or moves one under the pointer.

/** Each beat is mounted afresh, and so sounds once. */
function Count({ beat: { sign, go } }: { beat: Beat }) {
  const say = useSay();
  useEffect(() => {
    playSound(go ? SOUNDS.hint : SOUNDS.tick);
  }, [go]);
  return <span className={typeof sign === 'string' ? undefined : 'word'}>{say(sign)}</span>;
}

/** The strip above the board: a notice, or the count before play goes on. */
export function Notices() {
  const say = useSay();
  const notice = useShell((shell) => shell.notice);
  const countIn = useShell(({ readout }) => readout?.countIn);
  const banner = useShell(({ readout }) => readout?.banner);
  const shown = useShell((shell) => shell.screen);
  const beat = countIn ? screen.live.countIn.beat : undefined;
  return (
    <header className="notices">
      {beat && (
        <div className="count-in" role="timer">
          <Count key={`${shown} ${countIn}`} beat={beat} />
        </div>
      )}
      <div role="status">
        {notice && !countIn && (
          <div key={notice.key} className="message">
            {say(notice.message)}
          </div>
        )}
        {banner && !notice && (
          <div key={banner.title.en} className="banner">
            <strong>{say(banner.title)}</strong>
            <span>{say(banner.text)}</span>
          </div>
        )}
      </div>
    </header>
  );
}

/** In the panel, until the player dismisses them. */
export function Warnings() {
  const say = useSay();
  const warnings = useShell((shell) => shell.warnings);
  const refusal = useShell((shell) => shell.refusal);
  const dismiss = (message: Phrase) =>
    useShell.setState(
      message === refusal
        ? { refusal: undefined }
        : { warnings: warnings.filter((other) => other !== message) },
    );
  const all = refusal ? [refusal, ...warnings] : warnings;
  if (all.length === 0) return null;
  return (
    <div className="warnings">
      {all.map((warning) => (
        <div key={warning.en} className="warning" role="alert">
          <Button quiet icon={X} label={say(WORDS.close)} onClick={() => dismiss(warning)} />
          <TriangleAlert />
          {say(warning)}
        </div>
      ))}
    </div>
  );
}
