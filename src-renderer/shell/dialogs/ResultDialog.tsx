import { Film } from 'lucide-react';
import { useState } from 'react';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { COMMANDS } from '../../../src-core/commands.ts';
import { MAX_NAME_LENGTH, tableKey } from '../../../src-core/profile/scores.ts';
import { phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../controls/Button.tsx';
import { Emoji } from '../controls/Emoji.tsx';
import { Facts } from '../controls/Facts.tsx';
import { Stars } from '../controls/Stars.tsx';
import type { Director } from '../play/director.ts';
import { rankOf, signScore, tables } from '../play/records.ts';
import { openSubdialog } from '../store.ts';
import { markNames, resultText, WORDS } from '../words.ts';
import { Dialog } from './Dialog.tsx';
import { ScoresDialog } from './ScoresDialog.tsx';

export function ResultDialog({ director }: { director: Director }) {
  const say = useSay();
  const [live] = useState(director.live);
  const { view, playthrough, status, elapsed } = live;
  const rank = rankOf(playthrough);
  const scores = tables()[tableKey(playthrough)]?.scores ?? [];
  const [name, setName] = useState(rank > 0 ? scores[rank - 1].player : '');
  const { title, picture, facts, stars, next } = view.result(live.state, elapsed);
  const lost = status.phase === 'lost';
  const byTime = playthrough.mode.ranksBy === 'time' && !lost;
  const isRecord = rank === 1 && scores.length > 1;
  const buttons = (
    <>
      <Button icon={Film} onClick={() => director.watch(live.recording())}>
        {say(WORDS.watch)}
      </Button>
      <Button onClick={() => openSubdialog(<ScoresDialog director={director} />)}>
        {say(COMMANDS.scores.label)}
      </Button>
      <Button primary initial={rank === 0} onClick={() => director.proceed()}>
        {say(next?.label ?? WORDS.playAgain)}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title ?? (lost ? phrase('游戏结束', 'Game over') : phrase('胜利！', 'You win!'))}
      className="result"
      buttons={buttons}
    >
      {stars === undefined ? (
        <Emoji
          picture={
            isRecord ? PICTURES.trophy : (picture ?? PICTURES[lost ? 'hourglass-done' : 'party-popper'])
          }
        />
      ) : (
        <Stars count={stars} />
      )}
      <p className="muted">{say(byTime ? WORDS.time : (view.scoreLabel ?? WORDS.score))}</p>
      <strong className="figure">
        {resultText(byTime ? 'time' : 'score', status.score, elapsed, view.timeDecimals)}
      </strong>
      {playthrough.marks.length > 0 && <p className="muted">{say(markNames(playthrough.marks))}</p>}
      <Facts facts={facts} />
      {rank > 0 && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            director.proceed();
          }}
        >
          <label>
            {say(phrase(`排行榜第 ${rank} 名！留下名字：`, `You placed #${rank}! Your name:`))}
            <input
              type="text"
              className="text"
              data-initial
              maxLength={MAX_NAME_LENGTH}
              value={name}
              placeholder={say(WORDS.nameless)}
              onFocus={(event) => event.target.select()}
              onChange={({ target: { value } }) => {
                setName(value);
                // An input method's unfinished text can run past maxLength.
                signScore(playthrough, value.trim().slice(0, MAX_NAME_LENGTH));
              }}
            />
          </label>
        </form>
      )}
    </Dialog>
  );
}
