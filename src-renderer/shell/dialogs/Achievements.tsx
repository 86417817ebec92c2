import { Check } from 'lucide-react';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { ACHIEVEMENTS, progressWith } from '../../../src-core/achievements/index.ts';
import { viewFor } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Emoji } from '../../ui/Emoji.tsx';
import { past } from '../records.ts';

export function Achievements() {
  const say = useSay();
  return (
    <ul className="achievements">
      {ACHIEVEMENTS.map((achievement) => {
        const { id, game, name, text, goal } = achievement;
        const reached = progressWith(achievement, past());
        return (
          <li key={id} className={reached === goal ? 'earned' : undefined}>
            <Emoji picture={game ? viewFor(game).icon : PICTURES['sports-medal']} />
            <div>
              <strong>{say(name)}</strong>
              <small className="muted">{say(text)}</small>
              {reached < goal && goal > 1 && (
                <div className="meter" aria-hidden>
                  <div style={{ width: `${(100 * reached) / goal}%` }} />
                </div>
              )}
            </div>
            <small>
              {reached === goal && <Check />}
              {`${reached} / ${goal}`}
            </small>
          </li>
        );
      })}
    </ul>
  );
}
