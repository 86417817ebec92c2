import { House } from 'lucide-react';
import { COMMANDS } from '../../../src-core/commands.ts';
import { LevelMap } from '../../board/LevelMap.tsx';
import { viewFor } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { WORDS } from '../../ui/words.ts';
import { runCommand } from '../commands.ts';
import { go } from '../navigation.ts';
import { Page } from '../../ui/Page.tsx';

export function MapPage({ game }: { game: string }) {
  const say = useSay();
  const { map } = viewFor(game);
  if (!map) return null;
  const journey = map.journey();
  return (
    <Page name={say(WORDS.map)} className="map" first=".here">
      <LevelMap
        {...journey}
        chosen={journey.furthest}
        onChoose={(level) => void go({ game, mode: map.mode, level })}
      />
      <Button className="back" icon={House} onClick={() => runCommand('home')}>
        {say(COMMANDS.home.label)}
      </Button>
    </Page>
  );
}
