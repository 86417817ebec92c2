import { useShell } from '../store.ts';
import { Home } from './Home.tsx';
import { MapPage } from './MapPage.tsx';
import './pages.css';

export function Pages() {
  const page = useShell((shell) => shell.page);
  if (!page) return null;
  return page.kind === 'home' ? <Home /> : <MapPage game={page.game} />;
}
