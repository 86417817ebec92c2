import { COMMANDS } from '../../../../src-core/commands.ts';
import {
  hasTwoSides,
  type LineUp,
  type Options,
  SEATS,
} from '../../../../src-core/games/link/versus/options.ts';
import { RATING, titleOf } from '../../../../src-core/games/link/versus/rating.ts';
import { joined, phrase } from '../../../../src-core/text.ts';
import type { SetupProps } from '../../../play/view.ts';
import { progress, useSay } from '../../../profile.ts';
import { Button } from '../../../ui/Button.tsx';
import { Emoji } from '../../../ui/Emoji.tsx';
import { PICTURES } from './art.ts';
import { LineUpForm } from './LineUpForm.tsx';
import { Firewall } from './room/Firewall.tsx';

export function Setup({ draft, change, run }: SetupProps<Options>) {
  const say = useSay();
  const { rating } = progress(RATING);
  const arrange = (lineUp: LineUp) => {
    const { players } = lineUp;
    // A team that would be left empty takes the last seat.
    const sided = hasTwoSides(lineUp)
      ? players
      : players.with(players.length - 1, { ...players[players.length - 1], team: 1 - players[0].team });
    const sameRivals = players.every(({ rival }, seat) => rival === draft.players.at(seat)?.rival);
    change({ ...draft, ...lineUp, players: sided, matched: draft.matched && sameRivals });
  };
  return (
    <>
      <h3>{say(phrase('和同一个网络里的朋友对战', 'Against friends on your network'))}</h3>
      <div className="doors">
        <Button onClick={() => run('lan:host')}>
          <Emoji picture={PICTURES['house-with-garden']} />
          {say(COMMANDS['lan:host'].label)}
        </Button>
        <Button onClick={() => run('lan:join')}>
          <Emoji picture={PICTURES['magnifying-glass-tilted-left']} />
          {say(COMMANDS['lan:join'].label)}
        </Button>
      </div>
      <Firewall />
      <h3>
        {say(joined(phrase('和电脑对战', 'Against the computer'), titleOf(rating).name, String(rating)))}
      </h3>
      <LineUpForm lineUp={draft} me={0} fewest={SEATS.min} onChange={arrange} />
    </>
  );
}
