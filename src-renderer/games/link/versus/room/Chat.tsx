import { SAYINGS } from '../../../../../src-core/games/link/versus/room/messages.ts';
import { phrase } from '../../../../../src-core/text.ts';
import { useSay } from '../../../../profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Emoji } from '../../../../ui/Emoji.tsx';
import { PICTURES } from '../art.ts';
import { useRoom } from './store.ts';
import { say as tell } from './visit.ts';

/** What a seat has just said. */
export function Bubble({ seat }: { seat: number }) {
  const say = useSay();
  const saying = useRoom(({ said }) => said[seat]);
  if (saying === undefined) return null;
  return (
    <span className="bubble" role="status">
      <Emoji picture={PICTURES[SAYINGS[saying].picture]} />
      {say(SAYINGS[saying].words)}
    </span>
  );
}

export function Chat({ worded }: { worded?: boolean }) {
  const say = useSay();
  const inRoom = useRoom(({ lobby }) => lobby !== undefined);
  if (!inRoom) return null;
  return (
    <div className="chat" role="group" aria-label={say(phrase('快捷语', 'Quick phrases'))}>
      {SAYINGS.map(({ picture, words }, saying) => (
        <Button key={picture} label={say(words)} onClick={() => tell(saying)}>
          <Emoji picture={PICTURES[picture]} />
          {worded && say(words)}
        </Button>
      ))}
    </div>
  );
}
