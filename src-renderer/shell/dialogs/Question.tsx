import type { Phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { answerDialog } from '../dialog-stack.ts';
import { Dialog } from './Dialog.tsx';

export function Question({ question, answers }: { question: Phrase; answers: readonly Phrase[] }) {
  const say = useSay();
  const buttons = answers.map((answer, index) => (
    <Button key={answer.en} primary={index === 0} initial={index === 0} onClick={() => answerDialog(index)}>
      {say(answer)}
    </Button>
  ));
  return <Dialog title={question} className="question" buttons={buttons} />;
}
