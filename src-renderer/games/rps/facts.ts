import PICTURES from '../../../assets/pictures/rps.pictures';
import { type Options, RIVAL_NAMES } from '../../../src-core/games/rps/options.ts';
import { roundsPlayed, winRate, winsNeeded } from '../../../src-core/games/rps/rules.ts';
import type { Action, State } from '../../../src-core/games/rps/state.ts';
import { phrase } from '../../../src-core/text.ts';
import type { Result } from '../../play/view.ts';
import type { Fact } from '../../ui/fact.ts';
import { RIVAL_LOOKS } from './art.ts';
import { HABIT_NAMES } from './words.ts';

export function panelFacts(state: State): Fact[] {
  const { won, lost, drawn } = state.tally;
  const rate = winRate(state);
  return [
    { label: phrase('轮数', 'Rounds'), value: roundsPlayed(state) },
    { label: phrase('胜 / 负 / 平', 'Won / lost / drawn'), value: `${won} / ${lost} / ${drawn}` },
    { label: phrase('胜率', 'Win rate'), value: rate === undefined ? '–' : `${Math.round(100 * rate)}%` },
    { label: phrase('最长连胜', 'Best streak'), value: state.bestStreak },
  ];
}

export function resultOf(state: State): Result<Options, Action> {
  const { phase, options, tally, habit } = state;
  const { zh, en } = RIVAL_NAMES[options.rival];
  const score = `${tally.won} : ${tally.lost}`;
  const secret = { label: phrase('它的习惯', 'Its habit'), value: HABIT_NAMES[habit] };
  const facts = [...panelFacts(state), ...(options.rival === 'habit' ? [secret] : [])];
  if (phase === 'won') return { title: phrase(`${score}，赢了${zh}！`, `You beat ${en}, ${score}`), facts };
  if (phase === 'drawn')
    return {
      title: phrase(`${score}，不分胜负`, `All square at ${score}`),
      picture: PICTURES.handshake,
      facts,
    };
  const gaveUp = options.match !== 'endless' && tally.lost < winsNeeded(state);
  return {
    title: gaveUp
      ? phrase('你认输了', 'You gave up')
      : phrase(`${score}，输给了${zh}`, `You lost to ${en}, ${score}`),
    picture: RIVAL_LOOKS[options.rival].picture,
    facts,
    failed: true,
  };
}
