import { dailyOptions, levelOptions } from '../../../src-core/games/link/levels.ts';
import { LEVEL_IDS, numberOf } from '../../../src-core/games/link/map.ts';
import type { Options } from '../../../src-core/games/link/options.ts';
import { LevelMap } from '../../board/LevelMap.tsx';
import type { SetupProps } from '../../play/view.ts';
import { ModeCards } from '../../ui/ModeCards.tsx';
import { BoardForm, ShiftRow } from './BoardForm.tsx';
import { Calendar } from './Calendar.tsx';
import { CARDS } from './cards.ts';
import { journey } from './journey.tsx';
import { PathRules } from './Rules.tsx';
import './setup.css';

export function Setup(props: SetupProps<Options>) {
  const { draft, change, preset } = props;
  const { mode, level, date } = draft;
  const hasForm = mode === 'relaxed' || mode === 'custom';
  return (
    <div className="setup-with-map">
      <ModeCards cards={CARDS} value={mode} onChange={(chosen) => change(preset(chosen))} />
      {(mode === 'classic' || mode === 'challenge') && <PathRules />}
      {level && (
        <LevelMap
          {...journey()}
          chosen={numberOf(level)}
          onChoose={(number) => change(levelOptions(LEVEL_IDS[number - 1]))}
        />
      )}
      {date && <Calendar chosen={date} onChoose={(chosen) => change(dailyOptions(chosen))} />}
      {draft.board ? (
        <ShiftRow value={draft.shift} onChange={(shift) => change({ ...draft, shift })} />
      ) : (
        hasForm && <BoardForm key={mode} {...props} />
      )}
    </div>
  );
}
