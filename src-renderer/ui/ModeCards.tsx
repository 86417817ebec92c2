import { COMMANDS } from '../../src-core/commands.ts';
import { keysOf } from '../../src-core/schema.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Picture } from './picture.ts';
import { useSay } from '../profile.ts';
import { Emoji } from './Emoji.tsx';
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
