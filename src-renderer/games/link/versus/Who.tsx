import type { LineUp } from '../../../../src-core/games/link/versus/options.ts';
import type { Phrase } from '../../../../src-core/text.ts';
import { useSay } from '../../../profile.ts';
import { Emoji } from '../../../ui/Emoji.tsx';
import { portraitOf, TEAMS } from './art.ts';

/** A seat's face and name, with its team's mark. */
export function Who({ lineUp, seat, name }: { lineUp: LineUp; seat: number; name: Phrase }) {
  const say = useSay();
  const { team } = lineUp.players[seat];
  return (
    <>
      <Emoji picture={portraitOf(lineUp, seat)} />
      <span className="who">
        {lineUp.teams && (
          <i className={`team-${team}`} title={say(TEAMS[team].name)}>
            {TEAMS[team].mark}
          </i>
        )}
        <bdi>{say(name)}</bdi>
      </span>
    </>
  );
}
