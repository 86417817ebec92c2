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

/** A press on the game closes a dialog that stands beside it, in time for that very press to reach the board. */
function yieldToBoard({ target }: PointerEvent): void {
  if (target instanceof Element && target.closest('.play')) dismissDialog();
}

const standsBeside = (dialog: Element | null) => dialog?.classList.contains('beside');

/** The header is mounted first, so a body that measures itself finds the dialog open. */
function openFrom(header: HTMLElement | null): void {
  const dialog = header?.closest('dialog') ?? null;
  if (standsBeside(dialog)) dialog?.show();
  else dialog?.showModal();
}

/** It is modal, unless its class puts it beside the board. */
export function Dialog({ title, className, children, tabs, buttons }: Props) {
  const say = useSay();
  const heading = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    if (standsBeside(dialog)) window.addEventListener('pointerdown', yieldToBoard, true);
    (dialog?.querySelector<HTMLElement>('[data-initial]') ?? dialog?.querySelector('section'))?.focus();
    return () => {
      if (standsBeside(dialog)) window.removeEventListener('pointerdown', yieldToBoard, true);
      // Closing before it is removed gives the focus back.
      dialog?.close();
    };
  }, []);
  return (
    <dialog
      ref={element}
      className={className}
      closedby="closerequest"
      aria-labelledby={heading}
      onClose={(event) => event.currentTarget.isConnected && dismissDialog()}
    >
      <header ref={openFrom}>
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
