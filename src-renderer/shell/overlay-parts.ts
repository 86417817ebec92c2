// One module, so that the build makes one file of the two.
export { Dialogs } from './dialogs/Dialogs.tsx';
export { Pages } from './pages/Pages.tsx';
