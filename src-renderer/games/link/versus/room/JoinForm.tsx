import { type FormEvent, useEffect, useRef, useState } from 'react';
import {
  asTyped,
  CODE_DIGITS,
  type FoundRoom,
  PARTINGS,
  PROTOCOL,
  USUAL_PORT,
} from '../../../../../src-core/lan.ts';
import { joined, phrase } from '../../../../../src-core/text.ts';
import { useSay } from '../../../../profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Emoji } from '../../../../ui/Emoji.tsx';
import { PICTURES } from '../art.ts';
import { useRoom } from './store.ts';
import { join, search } from './visit.ts';

function describe({ people, playing, protocol }: FoundRoom) {
  if (protocol !== PROTOCOL) return PARTINGS[protocol > PROTOCOL ? 'update-guest' : 'update-host'];
  return joined(
    phrase(`${people} 人`, people === 1 ? '1 person' : `${people} people`),
    playing ? phrase('对战中', 'Playing') : phrase('等你来', 'Waiting'),
  );
}

/** The rooms that answer, and the address and code of the one to join. */
export function JoinForm() {
  const say = useSay();
  const { found, knocking, parting } = useRoom();
  const [typed, setTyped] = useState<string>();
  const [code, setCode] = useState('');
  const codeField = useRef<HTMLInputElement>(null);
  useEffect(() => (knocking ? undefined : search()), [knocking]);
  // With one room in sight, only its code has to be typed.
  const address = typed ?? (found.length === 1 ? found[0].address : '');
  const submit = (event?: FormEvent) => {
    event?.preventDefault();
    if (asTyped(code) === '') return codeField.current?.focus();
    setTyped(address);
    join(address, code);
  };
  const choose = (room: FoundRoom) => {
    setTyped(room.address);
    codeField.current?.focus();
  };
  return (
    <div className="joining">
      <div className="found">
        {found.map((room) => (
          <Button key={room.address} pressed={room.address === address} onClick={() => choose(room)}>
            <Emoji picture={PICTURES['house-with-garden']} />
            <span>
              <strong>
                {room.name ? say(phrase(`${room.name} 的房间`, `${room.name}'s room`)) : room.address}
              </strong>
              <small className="muted">{say(describe(room))}</small>
            </span>
          </Button>
        ))}
        {found.length === 0 && (
          <p className="muted">
            <Emoji picture={PICTURES['magnifying-glass-tilted-left']} />
            {say(
              phrase(
                '正在找房间…也可以直接输入地址。',
                "Looking for rooms… You can also type the address on the host's screen.",
              ),
            )}
          </p>
        )}
      </div>
      <form onSubmit={submit}>
        <label>
          {say(phrase('地址', 'Address'))}
          <input
            className="text"
            type="text"
            data-testid="join-address"
            value={address}
            maxLength={60}
            spellCheck={false}
            placeholder={`192.168.1.5:${USUAL_PORT}`}
            // A room that answers now must not change the text under the player's hands.
            onFocus={() => setTyped(address)}
            onChange={(event) => setTyped(event.target.value)}
          />
        </label>
        <label>
          {say(phrase('房间码', 'Code'))}
          <input
            ref={codeField}
            className="text code"
            type="text"
            inputMode="numeric"
            data-testid="join-code"
            value={code}
            maxLength={4 * CODE_DIGITS}
            spellCheck={false}
            onChange={(event) => setCode(event.target.value)}
          />
        </label>
        <button type="submit" className="button primary" disabled={knocking}>
          {say(knocking ? phrase('正在连接…', 'Connecting…') : phrase('加入', 'Join'))}
        </button>
        {parting && (
          <p className="danger" role="alert">
            {say(PARTINGS[parting])}
          </p>
        )}
      </form>
    </div>
  );
}
