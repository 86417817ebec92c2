import { AlarmClock, Pause, Play, Timer, X } from 'lucide-react';
import { useEffect, useState } from 'react';
import { COMMANDS, RESUME } from '../../src-core/commands.ts';
import { isLive } from '../../src-core/play/game.ts';
import { formatTime, phrase, type Phrase } from '../../src-core/text.ts';
import { afterPaint } from '../after-paint.ts';
import { SOUNDS } from '../audio/sounds.ts';
import { playSound } from '../audio/synth.ts';
import { useSay } from '../profile.ts';
import { Button } from './controls/Button.tsx';
import { Segmented } from './controls/Segmented.tsx';
import { Track } from './controls/Track.tsx';
import type { Director } from './play/director.ts';
import type { Driver } from './play/driver.ts';
import { ReplayViewer, SPEEDS } from './play/replay-viewer.ts';
import { type Hud, useShell } from './store.ts';
import { WORDS } from './words.ts';

const LOW_SECONDS = 10;

function Clock({ hud }: { hud: Hud }) {
  const say = useSay();
  const { seconds, total } = hud.clock;
  const low = total !== undefined && seconds <= LOW_SECONDS && hud.phase === 'playing';
  useEffect(() => {
    if (low && seconds > 0) playSound(SOUNDS.tick);
  }, [low, seconds]);
  const time = formatTime(seconds * 1000);
  return (
    <div className={low ? 'clock low' : 'clock'}>
      {low ? <AlarmClock /> : <Timer />}
      {total !== undefined && (
        <div
          className="time-bar"
          role="progressbar"
          aria-label={say(phrase('剩余时间', 'Time left'))}
          aria-valuemin={0}
          aria-valuemax={total}
          aria-valuenow={seconds}
          aria-valuetext={time}
        >
          <div style={{ width: `${(100 * seconds) / total}%` }} />
        </div>
      )}
      <span className="time">{time}</span>
    </div>
  );
}

function ReplayBar({ viewer, hud, onClose }: { viewer: ReplayViewer; hud: Hud; onClose: () => void }) {
  const say = useSay();
  if (!hud.replay) return null;
  const { at, length, speed } = hud.replay;
  return (
    <>
      <Button
        primary
        icon={hud.paused ? Play : Pause}
        label={say(hud.paused ? RESUME : COMMANDS.pause.label)}
        onClick={() => viewer.run('pause')}
      />
      <Track
        label={say(phrase('回放进度', 'Replay position'))}
        value={at}
        limits={{ min: 0, max: length, step: length / 500 }}
        onChange={(time) => viewer.seek(Math.round(time))}
      />
      <span className="time">{`${formatTime(at)} / ${formatTime(length)}`}</span>
      <Segmented
        label={say(WORDS.speed)}
        value={speed}
        choices={SPEEDS.map((value) => [value, `${value}×`])}
        onChange={(value) => viewer.setSpeed(value)}
      />
      <Button icon={X} label={say(phrase('退出回放', 'Close replay'))} onClick={onClose} />
    </>
  );
}

function Ending({ director, driver }: { director: Director; driver: Driver }) {
  const say = useSay();
  const [next, setNext] = useState<Phrase>();
  // A result can take a while to work out, and the picture of the last move must not wait for it.
  useEffect(() => {
    afterPaint(() =>
      setNext(driver.view.result(driver.state, driver.elapsed).next?.label ?? WORDS.playAgain),
    );
  }, [driver]);
  if (!next) return null;
  return (
    <>
      <Button onClick={() => director.showResult()}>{say(phrase('查看结果', 'Result'))}</Button>
      <Button primary onClick={() => director.proceed()}>
        {say(next)}
      </Button>
    </>
  );
}

/** Under the board: the time, or a replay's controls. */
export function Footer({ director, driver }: { director: Director; driver: Driver }) {
  const hud = useShell((shell) => shell.hud);
  if (!hud) return null;
  if (driver instanceof ReplayViewer) {
    return (
      <footer className="footer replay-bar">
        <ReplayBar viewer={driver} hud={hud} onClose={() => director.stopWatching()} />
      </footer>
    );
  }
  return (
    <footer className="footer">
      <Clock hud={hud} />
      {!isLive(hud.phase) && <Ending director={director} driver={driver} />}
    </footer>
  );
}
