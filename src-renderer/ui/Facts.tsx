import { Star } from 'lucide-react';
import type { CSSProperties } from 'react';
import { Emoji } from './Emoji.tsx';
import type { Fact } from './fact.ts';
import { useSay } from '../profile.ts';

function StarMeter({ value, starsAt }: { value: number; starsAt: readonly number[] }) {
  const along = (amount: number) => `${100 * Math.min(1, amount / Math.max(...starsAt))}%`;
  return (
    <dd className="meter star-meter" aria-hidden>
      <div style={{ width: along(value) }} />
      {starsAt.map((needed) => (
        <Star
          key={needed}
          className={value >= needed ? 'earned' : undefined}
          style={{ left: along(needed) }}
        />
      ))}
    </dd>
  );
}

export function Facts({ facts }: { facts: readonly Fact[] }) {
  const say = useSay();
  return (
    <dl className="facts">
      {facts.map(({ label, value, tone, goal, picture, starsAt, drains }) => (
        <div key={label.en} className={goal ? 'goal' : undefined} data-fact={picture && label.en}>
          <dt>
            {picture && <Emoji picture={picture} />}
            {say(label)}
          </dt>
          <dd className={tone}>{typeof value === 'number' ? value : say(value)}</dd>
          {starsAt && <StarMeter value={Number(value)} starsAt={starsAt} />}
          {drains !== undefined && (
            <dd className="meter drain" aria-hidden>
              {drains > 0 && (
                <div key={JSON.stringify(value)} style={{ '--lasts': `${drains}ms` } as CSSProperties} />
              )}
            </dd>
          )}
        </div>
      ))}
    </dl>
  );
}
