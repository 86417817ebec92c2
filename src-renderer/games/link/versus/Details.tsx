import { FastForward } from 'lucide-react';
import { ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import { phrase } from '../../../../src-core/text.ts';
import type { GameOnScreen } from '../../../play/game-on-screen.ts';
import { LiveGame } from '../../../play/live-game.ts';
import { useSay } from '../../../profile.ts';
import { Button } from '../../../ui/Button.tsx';
import { Emoji } from '../../../ui/Emoji.tsx';
import { ITEM_PICTURES } from './art.ts';
import { Bubble, Chat } from './room/Chat.tsx';
import { matchOf, sceneOf, useTable } from './table.ts';
import { Who } from './Who.tsx';
import { itemKey, seatName } from './words.ts';

const LONGER_THAN_ANY_MATCH_MS = 3_600_000;

/** The player's items, the standings and the quick phrases, in the panel. */
export function Details({ game }: { game: GameOnScreen }) {
  const say = useSay();
  const { seats, items, racing } = useTable(game);
  const state = matchOf(game);
  const { options } = state;
  const dealt = state.seats.at(0)?.play.kinds.filter(Boolean).length ?? 1;
  return (
    <>
      {game instanceof LiveGame && options.mode === 'computer' && racing && seats.at(options.me)?.out && (
        <Button
          primary
          className="skip"
          icon={FastForward}
          disabled={game.paused}
          onClick={() => game.skip(LONGER_THAN_ANY_MATCH_MS)}
        >
          {say(phrase('直接看结果', 'Skip to the result'))}
        </Button>
      )}
      {options.items && (
        <div className="items" role="group" aria-label={say(phrase('道具', 'Items'))}>
          {items.map(({ item, count, usable }, index) => (
            <Button
              key={item}
              label={`${say(ITEMS[item].name)} ×${count}`}
              tooltip={`${say(ITEMS[item].name)}\n${say(ITEMS[item].text)}`}
              className={count > 0 ? 'held-item' : undefined}
              disabled={!usable}
              onClick={() => {
                game.clock.sync();
                sceneOf(game)?.use(item);
              }}
            >
              <kbd>{itemKey(index)}</kbd>
              <Emoji picture={ITEM_PICTURES[item]} />
              {count > 0 && (
                <span key={count} className="badge">
                  {count}
                </span>
              )}
            </Button>
          ))}
        </div>
      )}
      {game.live && options.mode === 'lan' && <Chat />}
      <ol
        className="standings"
        aria-label={say(phrase('排名', 'Standings'))}
        style={{ height: `${seats.length}lh` }}
      >
        {seats.map(({ seat, row, place, tiles, out }) => (
          <li
            key={seat}
            className={out ? 'out' : undefined}
            aria-current={seat === options.me}
            style={{ translate: `0 ${row}lh` }}
          >
            <span className="cleared" style={{ scale: `${Math.max(0, 1 - tiles / dealt)} 1` }} />
            <b>{place ?? '–'}</b>
            <Who lineUp={options} seat={seat} name={seatName(state, seat)} />
            {seat === options.me && <Bubble seat={seat} />}
            <b>{tiles}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
