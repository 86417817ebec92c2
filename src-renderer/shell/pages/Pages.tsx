import { viewFor } from '../../games/index.ts';
import { useShell } from '../store.ts';
import { Home } from './Home.tsx';
import { MapPage } from './MapPage.tsx';
import './pages.css';

export function Pages() {
  const page = useShell((shell) => shell.page);
  if (!page) return null;
  if (page.kind === 'home') return <Home />;
  const RoomPage = page.kind === 'room' && viewFor(page.game).room?.Page;
  return RoomPage ? <RoomPage /> : <MapPage game={page.game} />;
}
