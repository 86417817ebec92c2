import { Check, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import MIXED from '../../../assets/pictures/mixed.pictures';
import { addDays, monthOf, streak } from '../../../src-core/games/link/days.ts';
import { LINK_PROGRESS } from '../../../src-core/games/link/progress.ts';
import { phrase } from '../../../src-core/text.ts';
import { language, progress, today, useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Emoji } from '../../ui/Emoji.tsx';
import { LABELS } from './facts.ts';

const A_MONDAY = '2024-01-01';

export function Calendar({ chosen, onChoose }: { chosen: string; onChoose: (date: string) => void }) {
  const say = useSay();
  const [shown, setShown] = useState(chosen);
  const { days } = progress(LINK_PROGRESS);
  const month = monthOf(shown);
  const nextMonth = addDays(month[month.length - 1], 1);
  const write = (date: string, style: Intl.DateTimeFormatOptions) =>
    new Date(date).toLocaleDateString(language(), { ...style, timeZone: 'UTC' });
  const blanks = (new Date(month[0]).getUTCDay() + 6) % 7;
  return (
    <div className="daily">
      <div className="calendar">
        <Button
          quiet
          icon={ChevronLeft}
          label={say(phrase('上个月', 'Previous month'))}
          onClick={() => setShown(addDays(month[0], -1))}
        />
        <h3>{write(shown, { year: 'numeric', month: 'long' })}</h3>
        <Button
          quiet
          icon={ChevronRight}
          label={say(phrase('下个月', 'Next month'))}
          disabled={nextMonth > today()}
          onClick={() => setShown(nextMonth)}
        />
        {Array.from({ length: 7 }, (_, day) => (
          <small key={day} className="muted">
            {write(addDays(A_MONDAY, day), { weekday: 'short' })}
          </small>
        ))}
        {blanks > 0 && <span style={{ gridColumn: `span ${blanks}` }} />}
        {month.map((date, index) => (
          <Button
            key={date}
            className={days.includes(date) ? 'day good' : 'day'}
            label={days.includes(date) ? say(phrase(`${date}，已完成`, `${date}, cleared`)) : date}
            pressed={date === chosen}
            disabled={date > today()}
            onClick={() => onChoose(date)}
          >
            {index + 1}
            {days.includes(date) && <Check />}
          </Button>
        ))}
      </div>
      <div className="score streak">
        <Emoji picture={MIXED.fire} />
        <strong>{streak(days, today())}</strong>
        <span className="muted">{say(LABELS.streak)}</span>
      </div>
    </div>
  );
}
