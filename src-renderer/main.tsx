import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { afterPaint } from './after-paint.ts';
import { prepareSound } from './audio/mixer.ts';
import { fillProfile } from './profile.ts';
import { App } from './shell/App.tsx';
import { runCommand } from './shell/commands.ts';
import { connect } from './shell/connect.ts';
import { go } from './shell/navigation.ts';
import { screen } from './shell/screen.ts';
import './shell/styles/index.css';
import { followAppearance } from './theme.ts';
import { readLayout } from './ui/keys.ts';

async function open(): Promise<void> {
  const { start, ...profile } = await window.lianlian.boot;
  fillProfile(profile);
  followAppearance(() => screen.ready && screen.shown.followSettings());
  screen.runCommand = runCommand;
  await go(start.destination, start);
  const root = createRoot(document.body.appendChild(document.createElement('div')));
  flushSync(() => root.render(<App />));
  connect();
  afterPaint(() => {
    for (const work of [prepareSound, readLayout]) requestIdleCallback(work);
  });
}

// Not awaited: the code of another game imports this module, and would wait for it for ever.
void open();
