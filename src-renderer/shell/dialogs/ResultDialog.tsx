import { Film, type LucideIcon, Trophy, Undo2 } from 'lucide-react';
import { useState } from 'react';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { achievementsIn } from '../../../src-core/profile/achieved.ts';
import { COMMANDS } from '../../../src-core/commands.ts';
import { isAssisted, isResultOf, tableKey, timeOf } from '../../../src-core/profile/scores.ts';
import { joined, type Phrase, phrase } from '../../../src-core/text.ts';
import { onwardLabel } from '../../play/view.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Emoji } from '../../ui/Emoji.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { markNames, resultText, WORDS } from '../../ui/words.ts';
import { runCommand } from '../commands.ts';
import { openPage, openSubdialog } from '../dialog-stack.ts';
import { watchPresent } from '../files.ts';
import { begin, proceed } from '../navigation.ts';
import { standing, tables } from '../records.ts';
import { screen } from '../screen.ts';
import { useShell } from '../store.ts';
import { Dialog } from './Dialog.tsx';
import { Signature } from './Signature.tsx';

const TITLES = {
  lost: phrase('游戏结束', 'Game over'),
  drawn: phrase('平局', 'A draw'),
  won: phrase('胜利！', 'You win!'),
};

export function ResultDialog() {
  const say = useSay();
  const [{ view, playthrough }] = useState(screen.live);
  const { status, elapsed, marks, mode } = playthrough;
  const { title, picture, facts, stars, next, failed, level, beside, body, figure } = view.result(
    playthrough.state,
    elapsed,
  );
  const outcome = status.phase === 'lost' || status.phase === 'drawn' ? status.phase : 'won';
  const byTime = mode.ranksBy === 'time' && outcome === 'won';
  const stands = standing(playthrough);
  const rivals = tables()[tableKey(playthrough)]?.scores.filter((row) => !isAssisted(row)).length ?? 0;
  const isRecord =
    stands?.place === 1 && marks.length === 0 && isResultOf(stands.row, playthrough) && rivals > 1;
  const usual = picture ?? PICTURES[outcome === 'won' ? 'party-popper' : 'hourglass-done'];
  const earned = achievementsIn([view.game]).filter(({ id }) => useShell.getState().earned.includes(id));
  // A level's result has more ways on, which leaves these two room for their icons only.
  const narrow = level !== undefined || beside;
  const aside = (icon: LucideIcon, name: Phrase, onClick: () => void) => (
    <Button icon={icon} label={narrow ? say(name) : undefined} onClick={onClick}>
      {!narrow && say(name)}
    </Button>
  );
  const buttons = (
    <>
      {mode.undoesEnd && playthrough.canUndo && (
        <Button icon={Undo2} label={say(COMMANDS.undo.label)} onClick={() => runCommand('undo')} />
      )}
      {aside(Film, WORDS.watch, () => void watchPresent())}
      {aside(Trophy, COMMANDS.scores.label, () => void openSubdialog({ kind: 'scores' }))}
      {level && (
        <Button onClick={() => openPage({ kind: 'map', game: view.game.id })}>{say(WORDS.map)}</Button>
      )}
      {level && next && (
        <Button onClick={() => void begin(view, playthrough.options)}>{say(WORDS.retry)}</Button>
      )}
      <Button primary initial onClick={proceed}>
        {say(onwardLabel({ facts, next, level }))}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title ?? TITLES[outcome]}
      className={beside ? 'result beside' : 'result'}
      buttons={buttons}
    >
      {body ?? (
        <>
          {stars === undefined ? (
            <Emoji picture={isRecord && !failed ? PICTURES.trophy : usual} />
          ) : (
            <Stars count={stars} />
          )}
          <p className="muted">
            {say(figure?.label ?? (byTime ? WORDS.time : (view.scoreLabel ?? WORDS.score)))}
          </p>
          <strong className="figure">
            {figure?.value ?? resultText(byTime ? 'time' : 'score', status.score, timeOf(playthrough), view)}
          </strong>
        </>
      )}
      {marks.length > 0 && <p className="muted">{say(markNames(marks))}</p>}
      <Facts facts={facts} />
      {earned.length > 0 && (
        <p className="new-achievements">
          <Emoji picture={PICTURES['sports-medal']} />
          {say(phrase('新成就：', 'Achieved: ')) + say(joined(...earned.map(({ name }) => name)))}
        </p>
      )}
      {stands && <Signature playthrough={playthrough} failed={failed} {...stands} />}
    </Dialog>
  );
}
