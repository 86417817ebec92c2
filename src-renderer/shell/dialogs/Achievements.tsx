import { Check } from 'lucide-react';
import OWN from '../../../assets/pictures/achievements.pictures';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { GAMES } from '../../../src-core/games/index.ts';
import { achievementsIn, progressWith } from '../../../src-core/profile/achieved.ts';
import { viewFor } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Emoji } from '../../ui/Emoji.tsx';
import { past } from '../records.ts';

/** The first achievements have pictures of their own, in their order, and the rest that of their game. */
export function Achievements() {
  const say = useSay();
  return (
    <ul className="achievements">
      {achievementsIn(GAMES).map((achievement, index) => {
        const { id, game, name, text, goal } = achievement;
        const reached = progressWith(achievement, past());
        return (
          <li key={id} className={reached === goal ? 'earned' : undefined}>
            <Emoji
              picture={Object.values(OWN).at(index) ?? (game ? viewFor(game).icon : PICTURES['sports-medal'])}
            />
            <div>
              <strong>
                {say(name)}
                {game && <small className="muted">{say(viewFor(game).game.name)}</small>}
              </strong>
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
