import { GAMES } from '../../../src-core/games/index.ts';
import { useSay } from '../../profile.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { WORDS } from '../../ui/words.ts';

export function GameTabs(props: { value: string; onChange: (game: string) => void }) {
  const say = useSay();
  return (
    <Segmented label={say(WORDS.games)} choices={GAMES.map(({ id, name }) => [id, say(name)])} {...props} />
  );
}
