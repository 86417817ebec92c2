import { DoorOpen } from 'lucide-react';
import { MODE_NAMES, type Options, sideOf } from '../../../../src-core/games/link/versus/options.ts';
import { versus } from '../../../../src-core/games/link/versus/game.ts';
import { paceOf, placingOf, standings } from '../../../../src-core/games/link/versus/placings.ts';
import { matchedTo, RATING, titleOf } from '../../../../src-core/games/link/versus/rating.ts';
import type { Action, State } from '../../../../src-core/games/link/versus/state.ts';
import { COMMANDS } from '../../../../src-core/commands.ts';
import { PARTINGS } from '../../../../src-core/lan.ts';
import { joined, phrase } from '../../../../src-core/text.ts';
import type { Result } from '../../../play/view.ts';
import { progress, useSay } from '../../../profile.ts';
import { Button } from '../../../ui/Button.tsx';
import { Emoji } from '../../../ui/Emoji.tsx';
import type { Fact } from '../../../ui/fact.ts';
import { WORDS } from '../../../ui/words.ts';
import { LABELS } from '../facts.ts';
import { PICTURES, TEAMS } from './art.ts';
import { useRoom } from './room/store.ts';
import { Bubble } from './room/Chat.tsx';
import { showPage } from './room/visit.ts';
import { Who } from './Who.tsx';
import { OUT, seatName } from './words.ts';

const REMATCH = phrase('再来一局', 'Rematch');
const COLUMNS = [LABELS.tilesLeft, phrase('每对用时', 'Pace'), WORDS.bestCombo];

function Podium({ state }: { state: State }) {
  const say = useSay();
  const { options, seats, halted } = state;
  const order = standings(state);
  const who = (seat: number) => <Who lineUp={options} seat={seat} name={seatName(state, seat)} />;
  return (
    <>
      {!halted && (
        <div className="steps" aria-hidden>
          {order.slice(0, 3).map((seat, step) => (
            <div key={seat} className={`step-${step + 1}`}>
              {step === 0 && state.phase !== 'drawn' && <Emoji picture={PICTURES.crown} />}
              {who(seat)}
              <b>{placingOf(state, seat)}</b>
            </div>
          ))}
        </div>
      )}
      <table className="placings">
        <thead>
          <tr>
            <td colSpan={2} />
            {COLUMNS.map((label) => (
              <th key={label.en}>{say(label)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {order.map((seat) => {
            const { tally } = seats[seat];
            const pace = paceOf(tally);
            return (
              <tr key={seat} aria-current={seat === options.me}>
                <td data-testid={seat === options.me && !halted ? 'placing' : undefined}>
                  {placingOf(state, seat)}
                </td>
                <th>
                  <div>
                    {who(seat)}
                    <Bubble seat={seat} />
                  </div>
                </th>
                <td>{say(tally.out ? joined(OUT, String(tally.tiles)) : String(tally.tiles))}</td>
                <td>{pace === undefined ? '–' : (pace / 1000).toFixed(1) + say(phrase(' 秒', ' s'))}</td>
                <td>{tally.bestCombo}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}

function titleFor(state: State) {
  const { options, phase, halted } = state;
  if (halted) return phrase('对战中断了', 'The match was broken off');
  if (phase === 'drawn') return undefined;
  const [first] = standings(state);
  if (!options.teams && phase === 'won') return phrase('第一名！', 'You win!');
  const name = options.teams ? TEAMS[sideOf(options, first)].name : seatName(state, first);
  return phrase(`${name.zh} 赢了`, `${name.en} wins`);
}

function ratingFacts({ seed }: State): Fact[] {
  const { rating, last } = progress(RATING);
  if (last?.seed !== seed) return [];
  const change = rating - last.before;
  const promoted = change > 0 && titleOf(rating) !== titleOf(last.before);
  return [
    {
      label: promoted ? phrase('晋级了！', 'Promoted!') : phrase('积分', 'Rating'),
      value: joined(titleOf(rating).name, `${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)})`),
      tone: change < 0 ? 'danger' : 'good',
      goal: promoted,
    },
  ];
}

/** A match in a room is followed, outside it, by one against the computer. */
export function again(options: Options): Options {
  const like = options.mode === 'lan' ? versus.defaults : options;
  return like.matched ? matchedTo(progress(RATING), like) : like;
}

/** Why the room is gone, or else the way back to it. */
function RoomNews() {
  const say = useSay();
  const { parting, lobby } = useRoom();
  if (parting) return <p className="danger">{say(PARTINGS[parting])}</p>;
  return (
    lobby && (
      <Button className="to-room" icon={DoorOpen} onClick={showPage}>
        {say(phrase('回房间', 'Back to the room'))}
      </Button>
    )
  );
}

export function resultOf(state: State): Result<Options, Action> {
  const inRoom = state.options.mode === 'lan';
  const { rematch, parting } = useRoom.getState();
  return {
    title: titleFor(state),
    body: (
      <>
        <Podium state={state} />
        {inRoom && <RoomNews />}
      </>
    ),
    facts: ratingFacts(state),
    failed: state.phase !== 'won',
    next:
      inRoom && rematch
        ? { label: parting ? COMMANDS['lan:join'].label : REMATCH, run: () => useRoom.getState().rematch?.() }
        : { label: inRoom ? MODE_NAMES.computer : REMATCH, options: again(state.options) },
  };
}
