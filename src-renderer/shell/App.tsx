import { Fragment } from 'react';
import { Board } from '../board/Board.tsx';
import { useSay } from '../profile.ts';
import { Footer } from './Footer.tsx';
import { Messages } from './Messages.tsx';
import { Overlay } from './Overlay.tsx';
import { Panel } from './Panel.tsx';
import type { Director } from './play/director.ts';
import { useShell } from './store.ts';

export function App({ director }: { director: Director }) {
  const say = useSay();
  const driver = useShell((shell) => shell.driver);
  const dialogs = useShell((shell) => shell.dialogs);
  if (!driver) return null;
  return (
    <div className="app">
      <main className="play">
        <Board label={say(driver.view.game.name)} hasCells={driver.scene.describe !== undefined} />
        <Overlay driver={driver} />
        <Messages />
        <Footer director={director} driver={driver} />
      </main>
      <Panel director={director} driver={driver} />
      {dialogs.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
    </div>
  );
}
