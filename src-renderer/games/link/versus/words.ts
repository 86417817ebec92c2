import { ITEM_CONTROLS } from '../../../../src-core/games/link/versus/game.ts';
import { ITEM_IDS, ITEMS } from '../../../../src-core/games/link/versus/items.ts';
import { nameOf } from '../../../../src-core/games/link/versus/options.ts';
import { placingOf } from '../../../../src-core/games/link/versus/placings.ts';
import { countOf } from '../../../../src-core/games/link/versus/seat.ts';
import type { State } from '../../../../src-core/games/link/versus/state.ts';
import { effectOn, idleCountdown, MS } from '../../../../src-core/games/link/versus/timing.ts';
import { type Phrase, phrase } from '../../../../src-core/text.ts';
import type { Banner } from '../../../play/scene.ts';
import { boundTo, keyLabel } from '../../../ui/keys.ts';

export const YOU = phrase('我', 'You');
export const OUT = phrase('出局', 'Out');

export const seatName = ({ options }: State, seat: number) =>
  seat === options.me && !options.players[seat].name && options.players[seat].rival === undefined
    ? YOU
    : nameOf(options, seat);

export const placeName = (place: number) =>
  phrase(`第 ${place} 名`, `${place}${['st', 'nd', 'rd'].at(place - 1) ?? 'th'}`);

export const itemKey = (index: number) => boundTo(ITEM_CONTROLS[index]).slice(0, 1).map(keyLabel).join('');

const WARN_MS = 10_000;

function opening({ options: { teams } }: State): Banner {
  return {
    title: teams
      ? phrase('队里有人先消完，全队就赢', 'The first to clear wins for their team')
      : phrase('谁先消完谁赢', 'The first to clear wins'),
    text: phrase('30 秒不消一对就出局', 'Thirty seconds without a pair puts you out'),
  };
}

/** What the player most needs to know just now. */
export function bannerOf(state: State): Banner | undefined {
  const { now, options, phase } = state;
  const seat = state.seats.at(options.me);
  if (!seat || now < MS.countIn) return opening(state);
  if (phase !== 'playing') return undefined;
  if (seat.tally.out)
    return {
      title: phrase('你出局了', 'You are out'),
      text: phrase('看看谁能赢吧', 'Stay and see who wins'),
    };
  if (seat.tally.tiles === 0) return undefined;
  const key = itemKey(ITEM_IDS.indexOf('alarm'));
  const advice = (otherwise: Phrase) =>
    countOf(seat, 'alarm') > 0
      ? phrase(`按 ${key} 用闹钟化解`, `Press ${key} for the alarm clock`)
      : otherwise;
  const effect = effectOn(seat, now);
  if (effect === 'freeze')
    return {
      title: phrase('被禁手了！', 'Frozen!'),
      text: advice(phrase('3 秒内不能消，先找好下一对', 'No pairs for 3 seconds: look for the next')),
    };
  if (effect)
    return {
      title: phrase('被蒙眼了！', 'Blindfolded!'),
      text: advice(phrase('只有指针附近的牌看得见', 'Only tiles near the pointer show')),
    };
  const flight = seat.incoming.at(0);
  if (flight) {
    const [from, { name }] = [seatName(state, flight.from), ITEMS[flight.item]];
    return {
      title: phrase(`${name.zh}来了！`, `${name.en} on its way!`),
      text: advice(phrase(`${from.zh} 扔的`, `From ${from.en}`)),
    };
  }
  if ((idleCountdown(state)?.left ?? MS.idle) > WARN_MS) return undefined;
  return {
    title: phrase('快消一对！', 'Make a pair!'),
    text: advice(phrase('时间走完就出局了', 'You are out when the bar is empty')),
  };
}

export const figureOf = (state: State) => ({
  label: phrase('名次', 'Place'),
  text:
    state.seats.length > 0 && state.now >= MS.countIn ? placeName(placingOf(state, state.options.me)) : '–',
});
