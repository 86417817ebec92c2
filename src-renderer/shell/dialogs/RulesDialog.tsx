import { COMMANDS } from '../../../src-core/commands.ts';
import { joined } from '../../../src-core/text.ts';
import type { GameView } from '../../play/view.ts';
import { setting, useSay } from '../../profile.ts';
import { boundTo, keyLabel } from '../../ui/keys.ts';
import { commandsOf } from '../Panel.tsx';
import { useShell } from '../store.ts';
import { Dialog } from './Dialog.tsx';

/** Listed after the commands of the present mode. The menus show the rest. */
const EVERYWHERE = ['modes', 'scores', 'music', 'fullscreen'] as const;

export function RulesDialog({ view }: { view: GameView }) {
  const say = useSay();
  const buttons = useShell(({ readout }) => readout?.buttons) ?? [];
  const commands = [...commandsOf(view, buttons), ...EVERYWHERE.map((id) => COMMANDS[id])];
  const bindings = [...view.game.controls, ...commands].filter((binding) => setting(binding).length > 0);
  return (
    <Dialog title={joined(view.game.name, COMMANDS.rules.label)} className="rules-dialog wide">
      <div className="rules">
        <view.Rules />
      </div>
      <h3>{say(COMMANDS.keys.label)}</h3>
      <dl className="facts key-list">
        {bindings.map((binding) => (
          <div key={binding.key}>
            <dt>{say(binding.label)}</dt>
            <dd>
              {boundTo(binding).map((chord) => (
                <kbd key={chord}>{keyLabel(chord)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
