import type { Fact } from './fact.ts';
import { useSay } from '../profile.ts';

export function Facts({ facts }: { facts: readonly Fact[] }) {
  const say = useSay();
  return (
    <dl className="facts">
      {facts.map(({ label, value, tone }) => (
        <div key={label.en}>
          <dt>{say(label)}</dt>
          <dd className={tone}>{typeof value === 'number' ? value : say(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
