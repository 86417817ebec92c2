import { phrase } from '../../../src-core/text.ts';

export const LABELS = {
  hold: phrase('暂存', 'Hold'),
  next: phrase('下一个', 'Next'),
  level: phrase('等级', 'Level'),
  lines: phrase('消行', 'Lines'),
  linesLeft: phrase('剩余行数', 'Lines left'),
  pieces: phrase('块数', 'Pieces'),
  pace: phrase('每秒块数', 'Pieces a second'),
  spin: phrase('T 旋', 'T-spin'),
  backToBack: phrase('背靠背', 'Back to back'),
  perfect: phrase('全消', 'Perfect clear'),
};
