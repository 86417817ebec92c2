import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { request, useProfile } from './profile.ts';
import { App } from './shell/App.tsx';
import { runCommand } from './shell/commands.tsx';
import { connectOutside } from './shell/outside.ts';
import { Director } from './shell/play/director.ts';
import { useShell } from './shell/store.ts';
import './shell/styles/index.css';
import { followAppearance } from './theme.ts';

const { save, ...profile } = await request('boot');
useProfile.setState(profile);
followAppearance(() => useShell.getState().driver?.followSettings());
const director: Director = new Director(save, (command) => runCommand(director, command));
const root = createRoot(document.body.appendChild(document.createElement('div')));
flushSync(() => root.render(<App director={director} />));
connectOutside(director);
