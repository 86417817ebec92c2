import type { Stroke } from '../../../src-core/games/blocks/finesse.ts';
import { compose, type Phrase, phrase } from '../../../src-core/text.ts';

export const LABELS = {
  hold: phrase('暂存', 'Hold'),
  next: phrase('下一个', 'Next'),
  level: phrase('等级', 'Level'),
  lines: phrase('消行', 'Lines'),
  linesLeft: phrase('剩余行数', 'Lines left'),
  dug: phrase('已挖开', 'Dug'),
  faults: phrase('多余按键', 'Finesse faults'),
  pieces: phrase('块数', 'Pieces'),
  pace: phrase('每秒块数', 'Pieces a second'),
  spin: phrase('T 旋', 'T-spin'),
  backToBack: phrase('背靠背', 'Back to back'),
  perfect: phrase('全消', 'Perfect clear'),
};

/** Seconds behind the best run, or with a minus ahead of it. */
export const gapText = (ms: number, decimals: number) =>
  `${ms > 0 ? '+' : '−'}${(Math.abs(ms) / 1000).toFixed(decimals)}`;

const STROKES: Record<Stroke, Phrase> = {
  left: phrase('左移', 'tap left'),
  right: phrase('右移', 'tap right'),
  'far-left': phrase('按住左移', 'hold left'),
  'far-right': phrase('按住右移', 'hold right'),
  cw: phrase('旋转', 'turn'),
  ccw: phrase('反向旋转', 'turn back'),
  half: phrase('旋转半圈', 'half turn'),
};

/** What Practice says after a finesse fault. */
export function lesson(extra: number, way: readonly Stroke[]): Phrase {
  const steps = [...way.map((stroke) => STROKES[stroke]), phrase('硬降', 'drop')];
  const { zh, en } = compose((language) => steps.map((step) => step[language]).join(' → '));
  return phrase(
    `多按了 ${extra} 下，这样就够：${zh}`,
    `${extra} ${extra === 1 ? 'key' : 'keys'} too many. Try: ${en}`,
  );
}
