import { useEffect, useState } from 'react';
import { afterPaint } from '../after-paint.ts';
import { Scenery } from '../board/Scenery.tsx';
import { GameBoard } from '../play/GameBoard.tsx';
import { tintOf, useNight } from '../theme.ts';
import { load } from './busy.ts';
import { Curtain } from './Curtain.tsx';
import { Footer } from './Footer.tsx';
import { Notices } from './MessageAreas.tsx';
import { loadOverlays, useOverlays } from './overlays.ts';
import { Panel } from './Panel.tsx';
import { screen } from './screen.ts';
import { useShell } from './store.ts';

export function App() {
  const shown = useShell((shell) => shell.screen);
  const place = useShell(({ readout }) => readout?.place);
  const hidden = useShell(({ readout }) => readout?.hidden);
  const onPage = useShell(({ page }) => page !== undefined);
  const covered = useShell(({ page, dialogs }) => page !== undefined || dialogs.length > 0);
  const { Dialogs, Pages } = useOverlays();
  const inMenu = useShell(({ menuIsOpen }) => menuIsOpen);
  const awaited = covered && !Dialogs;
  useEffect(() => void (awaited && load(loadOverlays())), [awaited]);
  useEffect(() => void (inMenu && loadOverlays()), [inMenu]);
  // At a launch the board comes first. Text has to wait for its fonts.
  const [launched, setLaunched] = useState(false);
  useEffect(() => afterPaint(() => setLaunched(true)), []);
  const { Surround } = screen.shown.view;
  const board = <GameBoard game={screen.shown} />;
  return (
    <div style={tintOf(onPage ? undefined : place, useNight())}>
      <div className={hidden ? 'app held' : 'app'} inert={onPage} data-game={screen.shown.view.game.id}>
        <main className={place ? 'play scenic' : 'play'}>
          {place && <Scenery place={place} />}
          {launched ? <Notices /> : <div />}
          {Surround ? (
            <Surround key={`around ${shown}`} game={screen.shown}>
              {board}
            </Surround>
          ) : (
            board
          )}
          <Curtain />
          {launched && <Footer key={shown} />}
        </main>
        {launched && <Panel />}
      </div>
      {Pages && <Pages />}
      {Dialogs && <Dialogs />}
    </div>
  );
}
