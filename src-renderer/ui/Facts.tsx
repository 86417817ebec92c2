import type { CSSProperties } from 'react';
import type { Fact } from './fact.ts';
import { useSay } from '../profile.ts';

export function Facts({ facts }: { facts: readonly Fact[] }) {
  const say = useSay();
  return (
    <dl className="facts">
      {facts.map(({ label, value, tone, goal, drains }) => (
        <div key={label.en} className={goal ? 'goal' : undefined}>
          <dt>{say(label)}</dt>
          <dd className={tone}>{typeof value === 'number' ? value : say(value)}</dd>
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
