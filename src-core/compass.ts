import { control, type Control } from './commands.ts';
import { phrase } from './text.ts';

/** In this order the default keys spell WASD, and a way's opposite is two places on. */
export const WAYS = ['up', 'left', 'down', 'right'] as const;
export type Way = (typeof WAYS)[number];

export const OFFSETS: Readonly<Record<Way, { readonly x: number; readonly y: number }>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

export const oppositeOf = (way: Way): Way => WAYS[(WAYS.indexOf(way) + 2) % 4];

export const wayNamed = (name: string): Way | undefined => WAYS.find((way) => way === name);

/** A game's own four keys for moving about, each named for its way. */
export const moveControls = (owner: string): Control[] => [
  control(owner, 'up', phrase('向上', 'Move up'), 'ArrowUp', 'KeyW'),
  control(owner, 'left', phrase('向左', 'Move left'), 'ArrowLeft', 'KeyA'),
  control(owner, 'down', phrase('向下', 'Move down'), 'ArrowDown', 'KeyS'),
  control(owner, 'right', phrase('向右', 'Move right'), 'ArrowRight', 'KeyD'),
];
