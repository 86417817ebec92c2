import type { Mark, Mode } from '../../src-core/play/game.ts';
import { formatTime, joined, type Phrase, phrase } from '../../src-core/text.ts';
import type { Fact } from './fact.ts';

/** Words that more than one screen or game uses. */
export const WORDS = {
  close: phrase('关闭', 'Close'),
  games: phrase('游戏', 'Games'),
  nameless: phrase('无名氏', 'Anonymous'),
  score: phrase('得分', 'Score'),
  time: phrase('用时', 'Time'),
  level: phrase('关卡', 'Level'),
  speed: phrase('速度', 'Speed'),
  bestCombo: phrase('最高连击', 'Best combo'),
  hinted: phrase('提示', 'hinted'),
  size: phrase('大小', 'Size'),
  columns: phrase('列数', 'Columns'),
  rows: phrase('行数', 'Rows'),
  empty: phrase('空', 'Empty'),
  watch: phrase('观看回放', 'Watch replay'),
  playAgain: phrase('再来一局', 'Play again'),
  nextLevel: phrase('下一关', 'Next level'),
  timeUp: phrase('时间到', 'Time is up'),
  continue: phrase('接着玩', 'Continue'),
  map: phrase('地图', 'Map'),
  retry: phrase('再试一次', 'Retry'),
  best: phrase('最好成绩', 'Best'),
  noScores: phrase('还没有成绩，去玩一局吧。', 'No scores yet. Go and set one.'),
  cancel: phrase('取消', 'Cancel'),
};

/** The minus and plus buttons beside the size of a board. */
export const SIDE_STEPPERS = {
  columns: [phrase('少一列', 'One column fewer'), phrase('多一列', 'One column more')],
  rows: [phrase('少一行', 'One row fewer'), phrase('多一行', 'One row more')],
} as const;

export const comboText = (combo: number) => phrase(`${combo} 连击`, `Combo ${combo}`);

/** A cell's name and a remark on it, for a screen reader. */
export const withRemark = (name: Phrase, remark: Phrase) =>
  phrase(`${name.zh}，${remark.zh}`, `${name.en}, ${remark.en}`);

export const timeFact = (ms: number, decimals = 0): Fact => ({
  label: WORDS.time,
  value: formatTime(ms, decimals),
});

const MARK_NAMES: Record<Mark, Phrase> = {
  undo: phrase('用过撤销', 'Used undo'),
  restart: phrase('重玩过', 'Restarted'),
  hint: phrase('用过提示', 'Used hints'),
  shuffle: phrase('主动重排过', 'Reshuffled'),
  retry: phrase('不是第一次', 'Second try'),
  pause: phrase('多次暂停', 'Paused often'),
  auto: phrase('托管过，不计排名', 'Auto-played, unranked'),
};

export const markNames = (marks: readonly Mark[]) => joined(...marks.map((mark) => MARK_NAMES[mark]));

/** The figure that a game is ranked by. */
export const resultText = (
  ranksBy: Mode['ranksBy'],
  score: number,
  elapsed: number,
  { timeDecimals = 2, scoreDecimals = 0 },
) => (ranksBy === 'time' ? formatTime(elapsed, timeDecimals) : score.toFixed(scoreDecimals));
