import { useEffect } from 'react';
import { COMMANDS } from '../../src-core/commands.ts';
import { keysOf } from '../../src-core/schema.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Picture } from './picture.ts';
import { useSay } from '../profile.ts';
import { Emoji } from './Emoji.tsx';
import { chordsFor } from './keys.ts';
import { Segmented } from './Segmented.tsx';

export interface ModeCard {
  readonly picture: Picture;
  readonly name: Phrase;
  /** A sentence or two, shown under the cards while this one is chosen. */
  readonly blurb: Phrase;
}

interface Props<Mode extends string> {
  readonly cards: Readonly<Record<Mode, ModeCard>>;
  readonly value: Mode;
  readonly onChange: (mode: Mode) => void;
}

/** The row of modes at the top of a game's Setup. */
export function ModeCards<Mode extends string>({ cards, value, onChange }: Props<Mode>) {
  const say = useSay();
  // Left and right change the card from the dialog's main button too, so that an arrow and Enter start another mode.
  useEffect(() => {
    const step = (event: KeyboardEvent) => {
      const way = ['ArrowLeft', '', 'ArrowRight'].indexOf(chordsFor(event).at(-1) ?? 'none');
      const from =
        event.target instanceof Element
          ? event.target.closest('.mode-cards, dialog.modes [data-initial]')
          : null;
      if (way < 0 || !from) return;
      const modes = keysOf(cards);
      const index = (modes.indexOf(value) + way - 1 + modes.length) % modes.length;
      event.preventDefault();
      onChange(modes[index]);
      from.querySelectorAll('button').item(index)?.focus();
    };
    document.addEventListener('keydown', step);
    return () => document.removeEventListener('keydown', step);
  }, [cards, value, onChange]);
  const face = ({ picture, name }: ModeCard) => (
    <>
      <Emoji picture={picture} />
      {say(name)}
    </>
  );
  return (
    <>
      <Segmented
        className="mode-cards"
        label={say(COMMANDS.modes.label)}
        value={value}
        choices={keysOf(cards).map((mode) => [mode, face(cards[mode])])}
        onChange={onChange}
      />
      <p className="blurb">{say(cards[value].blurb)}</p>
    </>
  );
}
