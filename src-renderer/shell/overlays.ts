import type { ComponentType } from 'react';
import { create } from 'zustand';
import { loadViews } from '../games/index.ts';

/** The dialogs and the pages, whose code the first picture does not wait for. */
export const useOverlays = create<{ Dialogs?: ComponentType; Pages?: ComponentType }>(() => ({}));

let loading: Promise<void> | undefined;

export const loadOverlays = () =>
  (loading ??= Promise.all([import('./overlay-parts.ts'), loadViews()]).then(([{ Dialogs, Pages }]) =>
    useOverlays.setState({ Dialogs, Pages }),
  ));
