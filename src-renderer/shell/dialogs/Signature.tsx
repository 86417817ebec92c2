import { useState } from 'react';
import { COMMANDS } from '../../../src-core/commands.ts';
import type { Playthrough } from '../../../src-core/play/playthrough.ts';
import { isAssisted, isResultOf, MAX_NAME_LENGTH, type Score } from '../../../src-core/profile/scores.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { keyLabels } from '../../ui/keys.ts';
import { WORDS } from '../../ui/words.ts';
import { proceed } from '../navigation.ts';
import { signScore } from '../records.ts';

interface Props {
  readonly playthrough: Playthrough;
  readonly row: Score;
  readonly place: number;
  readonly failed?: boolean;
}

function placing({ playthrough, row, place, failed }: Props): Phrase {
  if (!isResultOf(row, playthrough))
    return phrase('排行榜上留着这一局更好的那次成绩。', "This run's better result stays in the high scores.");
  if (failed) return phrase('分数已记录。', 'The score has been kept.');
  if (isAssisted(row))
    return phrase(`辅助成绩第 ${place} 名。`, `You placed #${place} among assisted games.`);
  return phrase(`排行榜第 ${place} 名！`, `You placed #${place} in the high scores!`);
}

/** The name on a score. It never takes the focus by itself, since the game's keys may still be going down. */
export function Signature(props: Props) {
  const say = useSay();
  const [name, setName] = useState(props.row.player);
  const key = keyLabels(COMMANDS.sign);
  return (
    <form
      className="signature"
      onSubmit={(event) => {
        event.preventDefault();
        proceed();
      }}
    >
      <p>{say(placing(props))}</p>
      <label>
        <span className="muted">{say(phrase('昵称', 'Your name'))}</span>
        <input
          type="text"
          className="text"
          maxLength={MAX_NAME_LENGTH}
          value={name}
          placeholder={say(WORDS.nameless)}
          onFocus={(event) => event.target.select()}
          onChange={({ target: { value } }) => {
            setName(value);
            // An input method's unfinished text can run past maxLength.
            signScore(props.playthrough, value.trim().slice(0, MAX_NAME_LENGTH));
          }}
        />
        {key && <kbd>{key}</kbd>}
      </label>
    </form>
  );
}
