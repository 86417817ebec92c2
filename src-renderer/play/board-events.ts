export const isOnBoard = ({ target }: Event) =>
  target instanceof Element && target.closest('.board') !== null;

/**
 * Hears one type of event on the board, and ends its journey. React would hear it twice at its root, which for a click
 * takes longer than the rules do. Only those who capture it at the window hear it too.
 */
export function takeFromBoard<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
  signal?: AbortSignal,
): void {
  const take = (event: DocumentEventMap[Type]) => {
    if (!isOnBoard(event)) return;
    event.stopPropagation();
    listener(event);
  };
  document.addEventListener(type, take, { capture: true, signal });
}
