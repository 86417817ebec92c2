import { beforeAll } from 'vitest';
import { openDisplay } from '../../support/display.ts';

// A window that loses the focus pauses, so files that run side by side each have a screen of their own.
beforeAll(() => openDisplay());
