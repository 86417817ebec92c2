import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** A screen in front of the game, which waits behind it. The focus begins on the element that `first` selects. */
export function Page({
  name,
  className,
  first,
  children,
}: {
  name: string;
  className: string;
  first: string;
  children: ReactNode;
}) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const typing = element.current?.querySelector('input:focus');
    if (!typing) element.current?.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }, [first]);
  return (
    <section ref={element} className={`page ${className}`} aria-label={name}>
      {children}
    </section>
  );
}
