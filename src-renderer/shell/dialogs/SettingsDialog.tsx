import { Keyboard } from 'lucide-react';
import { COMMANDS } from '../../../src-core/commands.ts';
import { type Field, valueOf } from '../../../src-core/profile/entry.ts';
import { SETTINGS } from '../../../src-core/profile/settings.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { SOUNDS } from '../../audio/sounds.ts';
import { playSound } from '../../audio/synth.ts';
import type { GameView } from '../../play/view.ts';
import { store, useProfile, useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceRow, RangeRow, ToggleRow } from '../../ui/Rows.tsx';
import { openSubdialog } from '../dialog-stack.ts';
import { Dialog } from './Dialog.tsx';

function FieldRow({ field }: { field: Field }) {
  const settings = useProfile((profile) => profile.stores.settings);
  const onChange = (value: unknown) => {
    store('settings', field.key, value);
    if (field === SETTINGS.effectsVolume) playSound(SOUNDS.choose);
  };
  const props = { label: field.label, onChange };
  if (field.kind === 'toggle') return <ToggleRow {...props} value={valueOf(settings, field)} />;
  if (field.kind === 'range') return <RangeRow {...props} value={valueOf(settings, field)} limits={field} />;
  return <ChoiceRow {...props} value={valueOf(settings, field)} choices={Object.entries(field.choices)} />;
}

export function SettingsDialog({ view: { game, previews } }: { view: GameView }) {
  const say = useSay();
  const canFade = useProfile((profile) => profile.canFade);
  const { language, theme, motion, textSize, opacity, music, musicVolume, effects, effectsVolume } = SETTINGS;
  const groups: [Phrase, readonly Field[]][] = [
    [game.name, game.settings],
    [phrase('外观', 'Appearance'), [language, theme, motion, textSize, ...(canFade ? [opacity] : [])]],
    [phrase('声音', 'Sound'), [music, musicVolume, effects, effectsVolume]],
  ];
  const keys = (
    <Button icon={Keyboard} onClick={() => void openSubdialog({ kind: 'keys' })}>
      {say(COMMANDS.keys.label)}…
    </Button>
  );
  return (
    <Dialog title={COMMANDS.settings.label} className="settings" buttons={keys}>
      {groups
        .filter(([, fields]) => fields.length > 0)
        .map(([name, fields]) => (
          <div key={name.en} role="group" aria-label={say(name)}>
            <h3>{say(name)}</h3>
            {fields.map((field) => {
              const Preview = previews?.[field.key];
              return Preview ? <Preview key={field.key} /> : <FieldRow key={field.key} field={field} />;
            })}
          </div>
        ))}
    </Dialog>
  );
}
