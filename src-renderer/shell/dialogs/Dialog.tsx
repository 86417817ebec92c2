import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import type { Phrase } from '../../../src-core/text.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { dismissDialog } from '../dialog-stack.ts';
import { WORDS } from '../../ui/words.ts';

interface Props {
  readonly title: Phrase;
  readonly className?: string;
  readonly children?: ReactNode;
  /** Beside the title. */
  readonly tabs?: ReactNode;
  readonly buttons?: ReactNode;
}

export function Dialog({ title, className, children, tabs, buttons }: Props) {
  const say = useSay();
  const heading = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>('[data-initial]') ?? dialog?.querySelector('section'))?.focus();
    // Closing before it is removed gives the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className={className}
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && dismissDialog()}
    >
      <header>
        <h2 id={heading}>{say(title)}</h2>
        {tabs}
        <Button quiet icon={X} label={say(WORDS.close)} onClick={dismissDialog} />
      </header>
      {children && (
        <section className="body" tabIndex={-1}>
          {children}
        </section>
      )}
      {buttons && <footer>{buttons}</footer>}
    </dialog>
  );
}
