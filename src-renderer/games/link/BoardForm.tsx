import { useState } from 'react';
import { MAX_SIDE } from '../../../src-core/board-file/read.ts';
import { type Layout, LAYOUT_IDS, layoutName } from '../../../src-core/games/link/layouts.ts';
import { OBSTACLE_IDS, OBSTACLES } from '../../../src-core/games/link/obstacles.ts';
import { dealable, FACES, measure, type Options } from '../../../src-core/games/link/options.ts';
import { type Shift, SHIFT_IDS, SHIFTS } from '../../../src-core/games/link/shifts.ts';
import { formatTime, phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { RangeRow, Row } from '../../ui/Rows.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { SIDE_STEPPERS, WORDS } from '../../ui/words.ts';
import type { SetupProps } from '../../play/view.ts';
import { LABELS } from './facts.ts';
import { Outline } from './Outline.tsx';
import { ShiftArrows } from './ShiftArrows.tsx';

const SIDE = { min: 2, max: MAX_SIDE };
/** One step past the longest time stands for no limit. */
const TIME = { min: 10, max: 1210, step: 10 };

/** Every change goes through `dealable`, so the form cannot hold a game that could not be dealt. */
export function BoardForm({ draft, change }: SetupProps<Options>) {
  const say = useSay();
  const { layout, columns, rows, kinds, shift, seconds } = draft;
  // What was asked for is kept, so that passing through a small size or a shape lowers nothing for good.
  const [wish, setWish] = useState(draft);
  const set = (changes: Partial<Options>) => {
    setWish({ ...wish, ...changes });
    change(dealable({ ...wish, ...changes }));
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
      <div className="halves">
        {OBSTACLE_IDS.map((id) => (
          <RangeRow
            key={id}
            label={OBSTACLES[id].name}
            value={draft.obstacles?.[id] ?? 0}
            limits={{ min: 0, max: OBSTACLES[id].most, step: id === 'fuses' ? 1 : 2 }}
            onChange={(to) => set({ obstacles: { ...wish.obstacles, [id]: to } })}
          />
        ))}
      </div>
      <ShiftRow value={shift} disabled={disabled} onChange={(to) => set({ shift: to })} />
    </div>
  );
}

export function ShiftRow(props: { value: Shift; disabled?: boolean; onChange: (shift: Shift) => void }) {
  const say = useSay();
  const face = (id: Shift) => (
    <>
      <ShiftArrows shift={id} />
      {say(SHIFTS[id].name)}
    </>
  );
  return (
    <Row label={LABELS.shift}>
      <Segmented label={say(LABELS.shift)} choices={SHIFT_IDS.map((id) => [id, face(id)])} {...props} />
    </Row>
  );
}
