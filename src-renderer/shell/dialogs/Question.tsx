import type { Phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../controls/Button.tsx';
import { dismissDialog, openSubdialog } from '../store.ts';
import { Dialog } from './Dialog.tsx';

interface Props {
  readonly question: Phrase;
  readonly answers: readonly Phrase[];
  readonly onAnswer: (index: number) => void;
}

function Question({ question, answers, onAnswer }: Props) {
  const say = useSay();
  const buttons = answers.map((answer, index) => (
    <Button key={answer.en} primary={index === 0} initial={index === 0} onClick={() => onAnswer(index)}>
      {say(answer)}
    </Button>
  ));
  return <Dialog title={question} className="question" buttons={buttons} />;
}

/** Resolves to the index of the answer, or to undefined if the dialog is closed without one. */
export function ask(question: Phrase, answers: readonly Phrase[]): Promise<number | undefined> {
  return new Promise((resolve) => {
    const answer = (index: number) => {
      resolve(index);
      dismissDialog();
    };
    openSubdialog(<Question question={question} answers={answers} onAnswer={answer} />, () =>
      resolve(undefined),
    );
  });
}
