import { viewFor } from '../../games/index.ts';
import { screen } from '../screen.ts';
import { type OpenDialog, useShell } from '../store.ts';
import { AboutDialog } from './AboutDialog.tsx';
import { CheckingDialog } from './CheckingDialog.tsx';
import { KeysDialog } from './KeysDialog.tsx';
import { ModesDialog } from './ModesDialog.tsx';
import { Question } from './Question.tsx';
import { ResultDialog } from './ResultDialog.tsx';
import { RulesDialog } from './RulesDialog.tsx';
import { ScoresDialog } from './ScoresDialog.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { StatsDialog } from './StatsDialog.tsx';

function Content({ dialog }: { dialog: OpenDialog }) {
  const { view } = screen.shown;
  switch (dialog.kind) {
    case 'about':
      return <AboutDialog />;
    case 'checking':
      return <CheckingDialog name={dialog.name} />;
    case 'keys':
      return <KeysDialog game={view.game} />;
    case 'modes':
      return <ModesDialog game={dialog.game} mode={dialog.mode} saves={dialog.saves} />;
    case 'question':
      return <Question question={dialog.question} answers={dialog.answers} />;
    case 'result':
      return <ResultDialog />;
    case 'rules':
      return <RulesDialog view={view} />;
    case 'scores':
      return <ScoresDialog />;
    case 'settings':
      return <SettingsDialog view={viewFor(dialog.game)} />;
    case 'stats':
      return <StatsDialog />;
  }
}

export function Dialogs() {
  const dialogs = useShell((shell) => shell.dialogs);
  return dialogs.map((dialog) => <Content key={dialog.key} dialog={dialog} />);
}
