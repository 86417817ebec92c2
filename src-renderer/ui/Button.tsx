import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface Props {
  readonly onClick: () => void;
  readonly children?: ReactNode;
  readonly icon?: LucideIcon;
  /** The name of a button that shows no words. */
  readonly label?: string;
  readonly tooltip?: string;
  readonly primary?: boolean;
  readonly quiet?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** Takes the focus when its dialog opens. */
  readonly initial?: boolean;
  readonly className?: string;
  readonly testId?: string;
}

export function Button({ icon: Icon, label, tooltip = label, children, ...props }: Props) {
  const classes = [
    'button',
    props.primary && 'primary',
    props.quiet && 'quiet',
    !children && 'square',
    props.className,
  ];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(' ')}
      aria-label={label}
      aria-pressed={props.pressed}
      title={tooltip}
      disabled={props.disabled}
      data-initial={props.initial || undefined}
      data-testid={props.testId}
      onClick={props.onClick}
      // A clicked button takes no focus, or Space and Enter would stop reaching the game.
      onMouseDown={(event) => event.preventDefault()}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
