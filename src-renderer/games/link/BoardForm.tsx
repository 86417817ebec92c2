import { MAX_SIDE } from '../../../src-core/board-file.ts';
import { type Layout, LAYOUT_IDS, layoutName } from '../../../src-core/games/link/layouts.ts';
import { dealable, FACES, measure, type Options } from '../../../src-core/games/link/options.ts';
import { SHIFT_IDS, SHIFTS } from '../../../src-core/games/link/shifts.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../shell/controls/Button.tsx';
import { ChoiceRow, RangeRow, Row } from '../../shell/controls/Rows.tsx';
import { SIDE_STEPPERS, WORDS } from '../../shell/words.ts';
import type { SetupProps } from '../view.ts';
import { LABELS } from './facts.ts';
import { Outline } from './Outline.tsx';

const SIDE = { min: 2, max: MAX_SIDE };
/** One step past the longest time stands for no limit. */
const TIME = { min: 10, max: 1210, step: 10 };

/** Every change goes through `dealable`, so the form cannot hold a game that could not be dealt. */
export function BoardForm({ draft, change }: Omit<SetupProps<Options>, 'start'>) {
  const say = useSay();
  const { layout, columns, rows, kinds, shift, seconds } = draft;
  const set = (changes: Partial<Options>) => {
    const { board: _, ...dealt } = draft;
    change(dealable({ ...dealt, ...changes }));
  };
  const disabled = layout !== 'rectangle';
  const side = (key: 'columns' | 'rows') => (
    <RangeRow
      label={WORDS[key]}
      value={draft[key]}
      limits={SIDE}
      steppers={SIDE_STEPPERS[key]}
      disabled={disabled}
      onChange={(to) => set({ [key]: to })}
    />
  );
  const layoutButton = (id: Layout) => (
    <Button key={id} label={say(layoutName(id))} pressed={id === layout} onClick={() => set({ layout: id })}>
      <Outline layout={id} columns={12} rows={8} />
    </Button>
  );
  return (
    <div className="board-form">
      <Row label={phrase('布局', 'Layout')}>
        <div className="layouts">{LAYOUT_IDS.map(layoutButton)}</div>
      </Row>
      <div className="halves">
        {side('columns')}
        {side('rows')}
        <RangeRow
          label={LABELS.kinds}
          value={kinds}
          limits={{ min: 1, max: Math.min(FACES, measure(layout, columns, rows).pairs) }}
          steppers={[phrase('少一种图案', 'One kind fewer'), phrase('多一种图案', 'One kind more')]}
          onChange={(to) => set({ kinds: to })}
        />
        {draft.mode === 'custom' && (
          <RangeRow
            label={phrase('时间', 'Time')}
            value={seconds || TIME.max}
            limits={TIME}
            steppers={[phrase('减少时间', 'Shorter'), phrase('增加时间', 'Longer')]}
            shown={seconds ? formatTime(seconds * 1000) : phrase('不限', 'No limit')}
            onChange={(to) => set({ seconds: to === TIME.max ? 0 : to })}
          />
        )}
      </div>
      <ChoiceRow
        label={LABELS.shift}
        value={shift}
        choices={SHIFT_IDS.map((id) => [id, SHIFTS[id].name])}
        disabled={disabled}
        onChange={(to) => set({ shift: to })}
      />
    </div>
  );
}
