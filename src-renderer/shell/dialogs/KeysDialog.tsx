import { TriangleAlert } from 'lucide-react';
import { useEffect, useState } from 'react';
import { isModifier } from '../../../src-core/chords.ts';
import { type Binding, COMMANDS, KEYS_PER_BINDING } from '../../../src-core/commands.ts';
import { GAMES } from '../../../src-core/games/index.ts';
import type { Game } from '../../../src-core/play/game.ts';
import { compose, type Phrase, phrase } from '../../../src-core/text.ts';
import { changeSetting, setting, useProfile, useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { boundTo, chordsFor, keyLabel, useCaps } from '../../ui/keys.ts';
import { WORDS } from '../../ui/words.ts';
import { Dialog } from './Dialog.tsx';

const GENERAL = 'general';
/** A game's command has the same keys in every game that has it. */
const commands: readonly Binding[] = [
  ...new Set([...Object.values(COMMANDS), ...GAMES.flatMap((game) => game.commands)]),
];

const labelsOf = (binding: Binding) => boundTo(binding).map(keyLabel);

/** The other bindings that can be pressed at the same time as this one, and share a key with it. */
function clashesOf(binding: Binding): Binding[] {
  const together = GAMES.map((game): Binding[] => [
    ...Object.values(COMMANDS),
    ...game.commands,
    ...game.controls,
  ]);
  const rivals = new Set(together.filter((bindings) => bindings.includes(binding)).flat());
  return [...rivals].filter(
    (other) => other !== binding && labelsOf(other).some((key) => labelsOf(binding).includes(key)),
  );
}

/** While `listening`, hands over the next chord pressed: null to clear, undefined to leave as it is. */
function useNextChord(listening: boolean, take: (chord: string | null | undefined) => void): void {
  useEffect(() => {
    if (!listening) return undefined;
    const onKey = (event: KeyboardEvent) => {
      event.preventDefault();
      event.stopPropagation();
      // A modifier may be the start of a chord, so by itself it counts when it comes up.
      if (event.repeat || !event.code || isModifier(event.code) !== (event.type === 'keyup')) return;
      const [place, cap = place] = chordsFor(event);
      const chord = place.startsWith('Ctrl+') ? cap : place;
      // Tab moves the focus, and Alt with a letter opens a menu.
      take(
        /^(Escape|(Shift\+)?Tab|Alt\+Key.)$/.test(chord) ? undefined : chord === 'Backspace' ? null : chord,
      );
    };
    const stopped = new AbortController();
    for (const type of ['keydown', 'keyup'] as const) {
      window.addEventListener(type, onKey, { capture: true, signal: stopped.signal });
    }
    return () => stopped.abort();
  }, [listening, take]);
}

export function KeysDialog({ game }: { game: Game }) {
  const say = useSay();
  useProfile((profile) => profile.stores.settings);
  useCaps();
  const [page, setPage] = useState<string>(game.id);
  const [editing, setEditing] = useState<{ binding: Binding; slot: number }>();
  const bindings: readonly Binding[] = GAMES.find(({ id }) => id === page)?.controls ?? commands;

  useNextChord(editing !== undefined, (chord) => {
    setEditing(undefined);
    if (!editing || chord === undefined) return;
    const chords = setting(editing.binding).toSpliced(editing.slot, 1, ...(chord ? [chord] : []));
    changeSetting(editing.binding, [...new Set(chords)]);
  });

  const pages: [string, Phrase][] = [
    [GENERAL, phrase('通用', 'General')],
    ...GAMES.map(({ id, name }): [string, Phrase] => [id, name]),
  ];
  const buttons = (
    <>
      <span className="muted summary" role="status">
        {say(
          editing
            ? phrase(
                '请按新的按键。退格键清除，Esc 取消。',
                'Press the new key. Backspace clears it; Esc cancels.',
              )
            : phrase('点击一个按键即可更改。', 'Click a key to change it.'),
        )}
      </span>
      <Button onClick={() => bindings.forEach((binding) => changeSetting(binding, binding.initial))}>
        {say(phrase('恢复默认', 'Restore defaults'))}
      </Button>
    </>
  );
  return (
    <Dialog title={COMMANDS.keys.label} className="keys wide" buttons={buttons}>
      <Segmented
        label={say(WORDS.games)}
        value={page}
        choices={pages.map(([id, name]) => [id, say(name)])}
        onChange={(id) => {
          setEditing(undefined);
          setPage(id);
        }}
      />
      {bindings.map((binding) => {
        const chords = boundTo(binding);
        const clashes = clashesOf(binding);
        const rivals = compose((language) => clashes.map(({ label }) => label[language]).join(' / '));
        return (
          <div key={binding.key} className="binding" role="group" aria-label={say(binding.label)}>
            <span>{say(binding.label)}</span>
            <span className="danger clash">
              {clashes.length > 0 && <TriangleAlert />}
              {clashes.length > 0 && say(phrase(`与“${rivals.zh}”冲突`, `Clashes with ${rivals.en}`))}
            </span>
            {Array.from({ length: KEYS_PER_BINDING }, (_, slot) => {
              const active = editing?.binding === binding && editing.slot === slot;
              return (
                <Button
                  key={slot}
                  pressed={active}
                  onClick={() => setEditing(active ? undefined : { binding, slot })}
                >
                  {active ? '…' : slot < chords.length ? keyLabel(chords[slot]) : '—'}
                </Button>
              );
            })}
          </div>
        );
      })}
    </Dialog>
  );
}
