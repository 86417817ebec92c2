import { type Countdown, countdownOf } from '../../play/countdown.ts';
import { isLive, type Phase, type Status, type Step } from '../../play/game.ts';
import { Random } from '../../random.ts';
import { HABITS } from './habits.ts';
import { type Verdict, verdictOf } from './hands.ts';
import { BLANK_MIND, learn } from './mind.ts';
import { MATCHES, type Options } from './options.ts';
import { type Action, type Event, RECENT_ROUNDS, type Round, type State } from './state.ts';

export const start = (options: Options, seed: number): State => ({
  options,
  phase: 'ready',
  seed,
  chosen: null,
  msLeft: options.throwMs,
  tally: { won: 0, lost: 0, drawn: 0 },
  recent: [],
  streak: 0,
  bestStreak: 0,
  habit: Random.fromSeed(seed).pick(HABITS),
  mind: BLANK_MIND,
});

export const roundsPlayed = ({ tally }: State) => tally.won + tally.lost + tally.drawn;
export const isUnderWay = (state: State) => state.phase === 'playing' || roundsPlayed(state) > 0;
export const leadOf = ({ tally }: State) => tally.won - tally.lost;
export const winsNeeded = ({ options }: State) => MATCHES[options.match].wins;

/** Of the rounds that were not drawn, from 0 to 1; undefined before the first. */
export const winRate = ({ tally: { won, lost } }: State) => (won + lost > 0 ? won / (won + lost) : undefined);

export const verdictOn = (round: Round): Verdict =>
  round === 'missed' ? 'lost' : verdictOf(round.you, round.rival);

/** After a missed throw the rival keeps its hand hidden, and the clock waits for a player who may have walked away. */
function endRound(state: State, round: Round): Step<State, Event> {
  const { chosen, options, mind } = state;
  const missed = round === 'missed';
  const verdict = verdictOn(round);
  const tally = { ...state.tally, [verdict]: state.tally[verdict] + 1 };
  const streak = { won: state.streak + 1, drawn: state.streak, lost: 0 }[verdict];
  const decided = verdict !== 'drawn' && tally[verdict] >= winsNeeded(state);
  return {
    state: {
      ...state,
      phase: decided ? verdict : missed ? 'ready' : 'playing',
      chosen: missed ? chosen : null,
      msLeft: options.throwMs,
      tally,
      recent: [...state.recent, round].slice(-RECENT_ROUNDS),
      streak,
      bestStreak: Math.max(streak, state.bestStreak),
      mind: options.rival === 'mind' && !missed ? learn(mind, round.you, round.rival) : mind,
    },
    events: [{ type: 'round', round }],
  };
}

/** An endless game goes to whoever leads. To end any other early is to give it up. */
function endingOf(state: State): Phase {
  const lead = leadOf(state);
  if (state.options.match !== 'endless' || lead < 0) return 'lost';
  return lead > 0 ? 'won' : 'drawn';
}

export function act(state: State, action: Action): Step<State, Event> | undefined {
  if (!isLive(state.phase)) return undefined;
  switch (action.type) {
    case 'choose': {
      const { type: _, ...chosen } = action;
      return state.chosen ? undefined : { state: { ...state, chosen }, events: [] };
    }
    case 'throw':
      return state.chosen ? endRound(state, { you: action.hand, ...state.chosen }) : undefined;
    case 'start':
      if (state.phase !== 'ready' || !state.chosen) return undefined;
      return { state: { ...state, phase: 'playing' }, events: [{ type: 'started' }] };
    case 'finish':
      if (!isUnderWay(state)) return undefined;
      return { state: { ...state, phase: endingOf(state) }, events: [] };
  }
}

export const countdown = ({ msLeft, options }: State): Countdown | undefined =>
  countdownOf(msLeft, options.throwMs);

export function advance(state: State, ms: number): Step<State, Event> {
  return ms < state.msLeft
    ? { state: { ...state, msLeft: state.msLeft - ms }, events: [] }
    : endRound(state, 'missed');
}

/** The score is the player's lead. A lost game has none, so giving up while ahead earns nothing. */
export const status = (state: State): Status => ({
  phase: state.phase,
  score: state.phase === 'lost' ? 0 : Math.max(0, leadOf(state)),
});
