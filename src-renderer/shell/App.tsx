import { GameBoard } from '../play/GameBoard.tsx';
import { Curtain } from './Curtain.tsx';
import { Dialogs } from './dialogs/Dialogs.tsx';
import { Footer } from './Footer.tsx';
import { Notices } from './MessageAreas.tsx';
import { Panel } from './Panel.tsx';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

export function App() {
  const shown = useShell((shell) => shell.screen);
  return (
    <div className="app">
      <main className="play">
        <Notices />
        <GameBoard game={screen.shown} />
        <Curtain />
        <Footer key={shown} />
      </main>
      <Panel />
      <Dialogs />
    </div>
  );
}
