import type { Habit } from '../../../src-core/games/rps/habits.ts';
import { HAND_NAMES, type Throws, verdictOf, victimOf } from '../../../src-core/games/rps/hands.ts';
import type { Note } from '../../../src-core/games/rps/mind.ts';
import { verdictOn } from '../../../src-core/games/rps/rules.ts';
import type { Round, State } from '../../../src-core/games/rps/state.ts';
import { compose, type Phrase, phrase } from '../../../src-core/text.ts';

const VERDICTS = {
  won: phrase('你赢了！', 'You win!'),
  lost: phrase('你输了', 'You lose'),
  drawn: phrase('平手', 'A draw'),
};

export const verdictText = (round: Round): Phrase =>
  round === 'missed' ? phrase('超时了', 'Too slow') : VERDICTS[verdictOn(round)];

/** By the hand that wins. */
export const REASONS = [
  phrase('石头砸剪子', 'Rock blunts scissors'),
  phrase('剪子剪布', 'Scissors cut paper'),
  phrase('布包石头', 'Paper wraps rock'),
];

export function reasonText(round: Round): Phrase {
  if (round === 'missed') return phrase('没出手，这轮算输', 'No throw, so the round is lost');
  const { you, rival } = round;
  if (you === rival) return phrase(`都是${HAND_NAMES[you].zh}`, `Both ${HAND_NAMES[you].en.toLowerCase()}`);
  return REASONS[verdictOf(you, rival) === 'won' ? you : rival];
}

const GREETINGS = {
  random: phrase('我出什么，我自己都不知道！', 'Even I have no idea what I will throw!'),
  habit: phrase('我有个小习惯，你看得出来吗？', 'I have a little habit. Can you spot it?'),
  mind: phrase('出几手，我就知道你在想什么。', 'A few throws, and I will know your mind.'),
};

/** By the player's verdict. */
const BANTER = {
  random: {
    won: phrase('哎呀，手气不好！', 'Oh, bad luck for me!'),
    lost: phrase('嘿嘿，蒙对啦！', 'Ha, a lucky guess!'),
    drawn: phrase('这么巧？再来！', 'What are the odds? Again!'),
  },
  habit: {
    won: phrase('咦，被你看出来了？', 'Oh. Are you on to me?'),
    lost: phrase('还是老办法管用。', 'The old ways are the best.'),
    drawn: phrase('不急，慢慢来。', 'No hurry. Once more.'),
  },
};

const CLUES: Record<Exclude<Note['clue'], 'cycle' | 'nothing' | 'losing'>, Phrase> = {
  favourite: phrase('你最近有偏爱的一手', 'You have a favourite lately'),
  sequence: phrase('你出拳的顺序有规律', 'Your throws come in an order'),
  answer: phrase('你在跟着我的上一手出', 'You answer what I throw'),
  outcome: phrase('输赢之后，你有固定的换法', 'Results steer your next throw'),
  exchange: phrase('这个局面我们见过', 'We have been here before'),
  mirror: phrase('你在猜我', 'You are reading me'),
  'second-guess': phrase('你想反过来算我', 'You are trying to outguess me'),
  hunch: phrase('只是直觉', 'Only a hunch'),
};

function noteText({ clue, period }: Note, { you, rival }: Throws): Phrase {
  if (clue === 'nothing')
    return phrase('还没看出门道，这手是随便出的。', 'Nothing to go on yet, so that one was chance.');
  if (clue === 'losing')
    return phrase('猜不透你，这手交给运气。', 'I cannot read you, so I left that one to chance.');
  const noticed =
    clue === 'cycle' ? phrase(`你每 ${period} 手就绕一圈`, `You repeat every ${period} throws`) : CLUES[clue];
  const { zh, en } = HAND_NAMES[victimOf(rival)];
  const expected =
    you === victimOf(rival)
      ? phrase(`，果然是${zh}。`, `, so I saw ${en.toLowerCase()} coming.`)
      : phrase(`，我还以为是${zh}呢。`, `, so I expected ${en.toLowerCase()}.`);
  return compose((language) => noticed[language] + expected[language]);
}

/** What the rival says after a round, or before the first. */
export function remarkOf({ options: { rival } }: State, round: Round | undefined): Phrase {
  if (!round) return GREETINGS[rival];
  if (round === 'missed') return phrase('人呢？我等你。', 'Still there? I can wait.');
  if (rival !== 'mind') return BANTER[rival][verdictOn(round)];
  return round.note ? noteText(round.note, round) : GREETINGS.mind;
}

export const HABIT_NAMES: Record<Habit, Phrase> = {
  rock: phrase('爱出石头', 'Loves rock'),
  scissors: phrase('爱出剪子', 'Loves scissors'),
  paper: phrase('爱出布', 'Loves paper'),
  chant: phrase('石头、剪子、布轮着出', 'Rock, scissors, paper, in turn'),
  copy: phrase('学你的上一手', 'Copies your last throw'),
  revenge: phrase('专克你的上一手', 'Beats your last throw'),
  'win-stay': phrase('赢了不换，没赢就换', 'Keeps a hand that has won'),
};
