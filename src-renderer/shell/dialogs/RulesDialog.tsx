import { COMMANDS } from '../../../src-core/commands.ts';
import { joined } from '../../../src-core/text.ts';
import type { GameView } from '../../games/view.ts';
import { setting, useSay } from '../../profile.ts';
import { keyLabel } from '../keys.ts';
import { Dialog } from './Dialog.tsx';

export function RulesDialog({ view }: { view: GameView }) {
  const say = useSay();
  const bindings = [...view.game.controls, ...Object.values(COMMANDS)].filter(
    (binding) => setting(binding).length > 0,
  );
  return (
    <Dialog title={joined(view.game.name, COMMANDS.rules.label)} className="wide">
      <div className="rules">
        <view.Rules />
      </div>
      <h3>{say(COMMANDS.keys.label)}</h3>
      <dl className="facts key-list">
        {bindings.map((binding) => (
          <div key={binding.key}>
            <dt>{say(binding.label)}</dt>
            <dd>
              {setting(binding).map((chord) => (
                <kbd key={chord}>{keyLabel(chord)}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
