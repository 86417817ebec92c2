import { AlarmClock, Pause, Play, Star, Timer, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useEffect, useState } from 'react';
import { COMMANDS, RESUME } from '../../src-core/commands.ts';
import { isLive } from '../../src-core/play/game.ts';
import { formatTime, phrase, type Phrase } from '../../src-core/text.ts';
import { afterPaint } from '../after-paint.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { useSay } from '../profile.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Track } from '../ui/Track.tsx';
import { runCommand } from './commands.ts';
import { openDialog } from './dialog-stack.ts';
import { proceed } from './navigation.ts';
import { screen } from './screen.ts';
import { useShell } from './store.ts';
import type { Readout } from '../play/readout.ts';
import { onwardLabel } from '../play/view.ts';
import { type Replay, SPEEDS } from '../play/replay.ts';
import { WORDS } from '../ui/words.ts';

const LOW_SECONDS = 10;

function Clock({ readout }: { readout: Omit<Readout, 'clock'> }) {
  const say = useSay();
  const { seconds, total } = useShell((shell) => shell.clock);
  const low =
    total !== undefined && seconds <= Math.min(LOW_SECONDS, total / 3) && readout.phase === 'playing';
  useEffect(() => {
    if (low && seconds > 0) playSound(SOUNDS.tick);
  }, [low, seconds]);
  const time = formatTime(seconds * 1000);
  return (
    <div className={low ? 'clock low' : 'clock'}>
      {low ? <AlarmClock /> : <Timer />}
      {total !== undefined && (
        <div
          className="meter time-bar"
          role="progressbar"
          aria-label={say(phrase('剩余时间', 'Time left'))}
          aria-valuemin={0}
          aria-valuemax={total}
          aria-valuenow={seconds}
          aria-valuetext={time}
        >
          <div style={{ width: `${(100 * seconds) / total}%` }} />
          {readout.stars?.map((share) => (
            <Star
              key={share}
              className={seconds >= share * total ? 'earned' : undefined}
              style={{ left: `${100 * share}%` }}
            />
          ))}
        </div>
      )}
      <span className="time">{time}</span>
    </div>
  );
}

function ReplayBar({ replay, readout }: { replay: Replay; readout: Omit<Readout, 'clock'> }) {
  const say = useSay();
  if (!readout.replay) return null;
  const { at, start, end, speed } = readout.replay;
  return (
    <>
      <Button
        primary
        icon={readout.paused ? Play : Pause}
        label={say(readout.paused ? RESUME : COMMANDS.pause.label)}
        onClick={() => runCommand('pause')}
      />
      <Track
        label={say(phrase('回放进度', 'Replay position'))}
        value={at}
        limits={{ min: start, max: end, step: (end - start) / 500 }}
        onChange={(time) => replay.seek(Math.round(time))}
      />
      <span className="time">{`${formatTime(at)} / ${formatTime(end)}`}</span>
      <Segmented
        label={say(WORDS.speed)}
        value={speed}
        choices={SPEEDS.map((value) => [value, `${value}×`])}
        onChange={(value) => replay.setSpeed(value)}
      />
      <Button
        icon={X}
        label={say(phrase('退出回放', 'Close replay'))}
        onClick={() => screen.returnToGame()}
      />
    </>
  );
}

function Ending() {
  const say = useSay();
  const [next, setNext] = useState<Phrase>();
  // A result can take a while to work out, and the picture of the last move must not wait for it.
  useEffect(() => {
    const { view, state, elapsed } = screen.live;
    afterPaint(() => setNext(onwardLabel(view.result(state, elapsed))));
  }, []);
  if (!next) return null;
  return (
    <>
      <Button onClick={() => openDialog({ kind: 'result' })}>{say(phrase('查看结果', 'Result'))}</Button>
      <Button primary onClick={proceed}>
        {say(next)}
      </Button>
    </>
  );
}

/** Only on a board whose cells are small. */
function ZoomButtons({ enabled }: Pick<Readout, 'enabled'>) {
  const say = useSay();
  const buttons = [
    ['zoom-out', ZoomOut],
    ['zoom-in', ZoomIn],
  ] as const;
  if (!buttons.some(([id]) => enabled.includes(id))) return null;
  return buttons.map(([id, icon]) => (
    <Button
      key={id}
      icon={icon}
      label={say(COMMANDS[id].label)}
      disabled={!enabled.includes(id)}
      onClick={() => runCommand(id)}
    />
  ));
}

/** Under the board: the time, or a replay's controls. */
export function Footer() {
  const readout = useShell((shell) => shell.readout);
  const settling = useShell((shell) => shell.settling);
  const { shown } = screen;
  if (!readout) return null;
  if (!shown.live) {
    return (
      <footer className="footer replay-bar">
        <ReplayBar replay={shown} readout={readout} />
      </footer>
    );
  }
  return (
    <footer className="footer">
      <Clock readout={readout} />
      {isLive(readout.phase) ? <ZoomButtons enabled={readout.enabled} /> : !settling && <Ending />}
    </footer>
  );
}
