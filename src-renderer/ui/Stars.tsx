import { Star } from 'lucide-react';
import { phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';

export function Stars({ count }: { count: number }) {
  const say = useSay();
  return (
    <span className="stars" role="img" aria-label={say(phrase(`${count} 颗星`, `${count} of 3 stars`))}>
      {[1, 2, 3].map((star) => (
        <Star key={star} className={star <= count ? 'earned' : undefined} />
      ))}
    </span>
  );
}
