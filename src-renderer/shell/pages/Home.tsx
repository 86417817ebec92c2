import { ChartColumn, Play, Settings, Trophy } from 'lucide-react';
import icon from '../../../assets/icon.svg';
import { COMMANDS } from '../../../src-core/commands.ts';
import { GAME_IDS } from '../../../src-core/games/ids.ts';
import { allows } from '../../../src-core/play/game.ts';
import { APP_NAME, joined, type Phrase, phrase } from '../../../src-core/text.ts';
import { Scenery } from '../../board/Scenery.tsx';
import { viewFor } from '../../games/index.ts';
import type { HomeCard } from '../../play/view.ts';
import { useSay } from '../../profile.ts';
import type { Place } from '../../theme.ts';
import { Button } from '../../ui/Button.tsx';
import { Emoji } from '../../ui/Emoji.tsx';
import type { Picture } from '../../ui/picture.ts';
import { WORDS } from '../../ui/words.ts';
import { chooseMode, runCommand } from '../commands.ts';
import { openPage } from '../dialog-stack.ts';
import { go } from '../navigation.ts';
import { screen } from '../screen.ts';
import { Page } from '../../ui/Page.tsx';

const TOOLS = [
  ['stats', ChartColumn],
  ['scores', Trophy],
  ['settings', Settings],
] as const;

interface CardProps {
  readonly name: Phrase;
  readonly picture: Picture;
  readonly line?: Phrase;
  readonly place?: Place;
  readonly onClick: () => void;
}

function Card({ name, picture, line, place, onClick }: CardProps) {
  const say = useSay();
  return (
    <Button className={place ? 'card large' : 'card'} onClick={onClick}>
      {place && <Scenery place={place} />}
      <Emoji picture={picture} />
      <span>
        <strong>{say(name)}</strong>
        {line && <small>{say(line)}</small>}
      </span>
    </Button>
  );
}

function Continue() {
  const say = useSay();
  const { view } = screen.live;
  const { game } = view;
  // A match on the network has gone with its room.
  const waits = allows(screen.live.mode, 'resume');
  const mode = waits ? screen.live.mode : game.mode(game.defaults);
  const resume = () => {
    if (!waits) return void go({ game: game.id });
    screen.returnToGame();
    screen.live.setStop('paused', false);
  };
  return (
    <Button primary className="card continue" onClick={resume}>
      <Emoji picture={view.icon} />
      <span>
        <strong>{say(WORDS.continue)}</strong>
        <small>{say(joined(game.name, mode.name))}</small>
      </span>
      <Play />
    </Button>
  );
}

export function Home() {
  const say = useSay();
  const views = GAME_IDS.map(viewFor);
  const [lead, ...others] = views.filter(({ game }) => !game.variantOf);
  const cards = views.flatMap((view) => view.homeCards?.() ?? []);
  const open = ({ game = lead.game.id, mode, opens }: HomeCard) =>
    opens === 'map'
      ? openPage({ kind: 'map', game })
      : void (opens === 'game' ? go({ game, mode }) : chooseMode(game, mode));
  const cardFor = (card: HomeCard) => <Card key={card.name.en} {...card} onClick={() => open(card)} />;
  return (
    <Page name={say(COMMANDS.home.label)} className="home" first=".continue">
      <Scenery place="river" />
      <div className="sheet">
        <header>
          <img src={icon} alt="" draggable={false} />
          <h1>{say(APP_NAME)}</h1>
          {TOOLS.map(([id, Icon]) => (
            <Button key={id} icon={Icon} onClick={() => runCommand(id)}>
              {say(COMMANDS[id].label)}
            </Button>
          ))}
        </header>
        <div className="cards leading">{cards.filter(({ place }) => place).map(cardFor)}</div>
        <div className="cards modes">
          <Continue />
          {cards.filter(({ place }) => !place).map(cardFor)}
        </div>
        <h2>{say(phrase('更多游戏', 'More games'))}</h2>
        <div className="cards others">
          {others.map(({ game: { id, name }, icon: picture }) => (
            <Card key={id} name={name} picture={picture} onClick={() => void go({ game: id })} />
          ))}
        </div>
      </div>
    </Page>
  );
}
