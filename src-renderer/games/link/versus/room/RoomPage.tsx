import { LogOut, Play } from 'lucide-react';
import { hasTwoSides } from '../../../../../src-core/games/link/versus/options.ts';
import type { Lobby } from '../../../../../src-core/games/link/versus/room/room.ts';
import { COMMANDS } from '../../../../../src-core/commands.ts';
import type { OpenRoom } from '../../../../../src-core/lan.ts';
import { MAX_NAME_LENGTH } from '../../../../../src-core/profile/scores.ts';
import { SETTINGS } from '../../../../../src-core/profile/settings.ts';
import { phrase } from '../../../../../src-core/text.ts';
import { Scenery } from '../../../../board/Scenery.tsx';
import { changeSetting, useSay, useSetting } from '../../../../profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Page } from '../../../../ui/Page.tsx';
import { LineUpForm } from '../LineUpForm.tsx';
import { Chat } from './Chat.tsx';
import { Firewall } from './Firewall.tsx';
import { JoinForm } from './JoinForm.tsx';
import './room.css';
import { useRoom } from './store.ts';
import { arrange, leave, rename, startMatch } from './visit.ts';

const NOTES = {
  failed: phrase(
    '房间开不起来：找不到可用的网络。',
    'The room could not be opened: there is no network to listen on.',
  ),
  busy: phrase(
    '常用端口被占用了，换了一个。手动输入地址时，别漏了冒号后面的数字。',
    'The usual port is busy, so this room has another. Whoever types the address needs the number after the colon.',
  ),
  hidden: phrase(
    '朋友搜不到这个房间，请让他们输入地址。',
    'A search will not find this room, so friends have to type its address.',
  ),
};

function Invitation({ open: { addresses, code, portWasBusy, findable } }: { open: OpenRoom }) {
  const say = useSay();
  const [address, ...others] = addresses;
  return (
    <div className="invitation">
      <p>
        {say(phrase('让朋友选“加入房间”，输入房间码', 'Your friends choose Join a room, and type this code'))}
      </p>
      <strong data-testid="room-code">{code}</strong>
      <p className="muted">
        {say(phrase('地址 ', 'Address '))}
        <b data-testid="room-address">{address}</b>
        {others.length > 0 && <small>{say(phrase(' 或 ', ' or ')) + others.join(', ')}</small>}
      </p>
      {portWasBusy && <small role="status">{say(NOTES.busy)}</small>}
      {!findable && <small role="status">{say(NOTES.hidden)}</small>}
    </div>
  );
}

function Waiting({ lobby: { lineUp, me } }: { lobby: Lobby }) {
  const say = useSay();
  const reconnecting = useRoom((room) => room.reconnecting);
  const ready = hasTwoSides(lineUp);
  const hint =
    me > 0
      ? reconnecting
        ? phrase('断线了，正在重连…', 'The connection is lost. Reconnecting…')
        : phrase('等房主开始…', 'Waiting for the host to start…')
      : lineUp.players.length > 1
        ? phrase('两队都要有人', 'Each team needs a player')
        : phrase('等朋友加入，或加个电脑', 'Wait for a friend, or add a rival');
  return (
    <>
      <LineUpForm lineUp={lineUp} me={me} fewest={1} onChange={me === 0 ? arrange : undefined} />
      <footer>
        <Chat worded />
        {(me > 0 || !ready) && (
          <span className="muted" role="status">
            {say(hint)}
          </span>
        )}
        {me === 0 && (
          <Button primary icon={Play} testId="start-match" disabled={!ready} onClick={startMatch}>
            {say(phrase('开始对战', 'Start'))}
          </Button>
        )}
      </footer>
    </>
  );
}

export function RoomPage() {
  const say = useSay();
  const { as, open, lobby } = useRoom();
  const name = useSetting(SETTINGS.playerName);
  const title = say(
    lobby && as === 'guest'
      ? phrase('房间', 'Room')
      : COMMANDS[as === 'host' ? 'lan:host' : 'lan:join'].label,
  );
  const hostsFirst = lobby && hasTwoSides(lobby.lineUp) ? '.primary' : '.seat.empty .button';
  const first = !lobby ? '.code' : as === 'host' ? hostsFirst : '.chat .button';
  return (
    <Page name={title} className="room" first={first}>
      <Scenery place="fair" />
      <div className="hall">
        <header>
          <h1>{title}</h1>
          <label>
            {say(phrase('我的名字', 'My name'))}
            <input
              className="text"
              type="text"
              value={name}
              maxLength={MAX_NAME_LENGTH}
              spellCheck={false}
              onChange={({ target: { value } }) => {
                changeSetting(SETTINGS.playerName, value);
                rename(value);
              }}
            />
          </label>
          <Button icon={LogOut} onClick={leave}>
            {say(phrase('离开', 'Leave'))}
          </Button>
        </header>
        {open && <Invitation open={open} />}
        {open === null && (
          <p className="danger" role="alert">
            {say(NOTES.failed)}
          </p>
        )}
        {lobby ? <Waiting lobby={lobby} /> : as === 'guest' && <JoinForm />}
        <Firewall />
      </div>
    </Page>
  );
}
