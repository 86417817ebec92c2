import { AlarmClock, Crosshair, WifiOff } from 'lucide-react';
import { memo, type ReactNode, useMemo } from 'react';
import { ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import { joined, phrase } from '../../../../src-core/text.ts';
import { SoleBoard } from '../../../board/SoleBoard.tsx';
import type { GameOnScreen } from '../../../play/game-on-screen.ts';
import { useSay } from '../../../profile.ts';
import { Emoji } from '../../../ui/Emoji.tsx';
import { ITEM_PICTURES } from './art.ts';
import { Flight } from './Flight.tsx';
import { Bubble } from './room/Chat.tsx';
import { useRoom } from './room/store.ts';
import { SmallBoard } from './small-board.ts';
import { matchOf, sceneOf, type SeatShown, useTable } from './table.ts';
import './versus.css';
import { Who } from './Who.tsx';
import { OUT, seatName } from './words.ts';

const AWAY = phrase('掉线', 'Away');

const Miniature = memo(({ game, seat }: { game: GameOnScreen; seat: number }) => {
  const drawing = useMemo(() => new SmallBoard(game, seat), [game, seat]);
  return <SoleBoard drawing={drawing} />;
});

function Rival({ game, shown, aimed }: { game: GameOnScreen; shown: SeatShown; aimed: boolean }) {
  const say = useSay();
  const { seat, tiles, out, away, effect, place, idling } = shown;
  const state = matchOf(game);
  const name = seatName(state, seat);
  const remark = out ? OUT : away ? AWAY : effect && ITEMS[effect].name;
  return (
    <button
      type="button"
      className={['rival', place === 1 && 'leads', out && 'out'].filter(Boolean).join(' ')}
      data-testid="rival"
      data-seat={seat}
      data-tiles-left={tiles}
      aria-pressed={aimed}
      aria-label={say(
        joined(name, phrase(`剩 ${tiles} 张`, `${tiles} tiles left`), ...(remark ? [remark] : [])),
      )}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => game.live && sceneOf(game)?.aimAt(seat)}
    >
      <header>
        <Who lineUp={state.options} seat={seat} name={name} />
        <b>{tiles}</b>
      </header>
      <div className="miniature">
        <Miniature game={game} seat={seat} />
      </div>
      {remark && (
        <span className="remark">
          {away && <WifiOff />}
          {effect && <Emoji picture={ITEM_PICTURES[effect]} />}
          {say(remark)}
        </span>
      )}
      {aimed && <Crosshair className="aim" />}
      {idling && <AlarmClock className="idling" />}
      <Bubble seat={seat} />
    </button>
  );
}

/** The rivals' boards above the player's own, and the items that fly between them. */
export function Rivals({ game, children }: { game: GameOnScreen; children: ReactNode }) {
  const { seats, target } = useTable(game);
  const reconnecting = useRoom((room) => room.reconnecting);
  const { me } = matchOf(game).options;
  return (
    <div className={seats.at(me)?.out || reconnecting ? 'arena idle' : 'arena'}>
      <div className="rivals">
        {seats.map(
          (shown) =>
            shown.seat !== me && (
              <Rival key={shown.seat} game={game} shown={shown} aimed={shown.seat === target} />
            ),
        )}
      </div>
      {children}
      {seats.flatMap(({ seat, incoming }) =>
        incoming.map((flight, queued) => (
          <Flight key={flight.id} game={game} flight={flight} target={seat} queued={queued} />
        )),
      )}
    </div>
  );
}
