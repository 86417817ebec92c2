import { useMemo } from 'react';
import type { Phrase } from '../../src-core/text.ts';
import { onSettingsChange, useSay } from '../profile.ts';
import { SoleBoard } from './SoleBoard.tsx';
import type { Drawing } from './drawing.ts';

/** A picture that stands still, drawn with the pen and the sprites that a game itself uses. */
export function Illustration({ draw }: { draw: Drawing['draw'] }) {
  const drawing = useMemo((): Drawing => ({ draw, watch: onSettingsChange }), [draw]);
  return (
    <div className="illustration" aria-hidden>
      <SoleBoard drawing={drawing} />
    </div>
  );
}

/** One rule in How to play. */
export function Rule({ title, text, draw }: { title: Phrase; text?: Phrase; draw?: Drawing['draw'] }) {
  const say = useSay();
  return (
    <section className={draw ? 'rule' : 'rule wide'}>
      {draw && <Illustration draw={draw} />}
      <h3>{say(title)}</h3>
      {text && <p>{say(text)}</p>}
    </section>
  );
}
