import { Dices, Plus, X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { layoutName } from '../../../../src-core/games/link/layouts.ts';
import {
  type LineUp,
  MATCH_LAYOUTS,
  nameOf,
  type Player,
  SEATS,
} from '../../../../src-core/games/link/versus/options.ts';
import { RATING, strengthNear } from '../../../../src-core/games/link/versus/rating.ts';
import { freeRival, STRENGTHS, strengthOf } from '../../../../src-core/games/link/versus/roster.ts';
import { phrase } from '../../../../src-core/text.ts';
import { progress, useSay } from '../../../profile.ts';
import { Button } from '../../../ui/Button.tsx';
import { Emoji } from '../../../ui/Emoji.tsx';
import { Row, ToggleRow } from '../../../ui/Rows.tsx';
import { Outline } from '../Outline.tsx';
import { portraitOf, TEAMS } from './art.ts';
import { Bubble } from './room/Chat.tsx';
import './line-up.css';
import { YOU } from './words.ts';

interface Props {
  readonly lineUp: LineUp;
  readonly me: number;
  readonly fewest: number;
  /** Without it, nothing can be changed. `from` is where each player sat before, if anywhere. */
  readonly onChange?: (lineUp: LineUp, from: readonly (number | undefined)[]) => void;
}

function SeatCard({ lineUp, me, fewest, seat, onChange }: Props & { seat: number }) {
  const say = useSay();
  const { players, teams } = lineUp;
  const { rival, team } = players[seat];
  const seats = [...players.keys()];
  const name = seat === me && !players[seat].name ? YOU : nameOf(lineUp, seat);
  const change = (changes: Partial<Player>) =>
    onChange?.({ ...lineUp, players: players.with(seat, { ...players[seat], ...changes }) }, seats);
  const taken = players.map((player) => player.rival);
  const strength = rival === undefined ? undefined : strengthOf(rival);
  return (
    <li className="seat" aria-current={seat === me}>
      <Emoji picture={portraitOf(lineUp, seat)} />
      <strong>
        <bdi>{say(name)}</bdi>
      </strong>
      {strength === undefined ? (
        <small className="muted">
          {say(
            seat === 0 ? (fewest < SEATS.min ? phrase('房主', 'Host') : '') : phrase('✓ 已准备', '✓ Ready'),
          )}
        </small>
      ) : (
        <Button
          disabled={!onChange}
          tooltip={say(phrase('换一档实力', 'Change the strength'))}
          onClick={() => change({ rival: freeRival((strength + 1) % STRENGTHS.length, taken) })}
        >
          <span className="pips">{'★'.repeat(strength + 1)}</span>
          {say(STRENGTHS[strength].name)}
        </Button>
      )}
      {teams && (
        <Button
          className={`team-${team}`}
          disabled={!onChange}
          tooltip={say(phrase('换队', 'Change team'))}
          onClick={() => change({ team: 1 - team })}
        >
          {`${TEAMS[team].mark} ${say(TEAMS[team].name)}`}
        </Button>
      )}
      {onChange && seat > 0 && players.length > fewest && (
        <Button
          quiet
          className="remove"
          icon={X}
          label={say(phrase(`请出 ${name.zh}`, `Remove ${name.en}`))}
          onClick={() =>
            onChange({ ...lineUp, players: players.toSpliced(seat, 1) }, seats.toSpliced(seat, 1))
          }
        />
      )}
      <Bubble seat={seat} />
    </li>
  );
}

/** Who plays, and on what terms: before a match against the computer, and in a room. */
export function LineUpForm(props: Props) {
  const say = useSay();
  const { lineUp, onChange } = props;
  const { players, teams, items, layout } = lineUp;
  const set = (changes: Partial<LineUp>) => onChange?.({ ...lineUp, ...changes }, [...players.keys()]);
  const addRival = () => {
    const rival = freeRival(
      strengthNear(progress(RATING).rating),
      players.map((player) => player.rival),
    );
    set({ players: [...players, { rival, team: players.length % 2 }] });
  };
  const disabled = !onChange;
  const list = useRef<HTMLOListElement>(null);
  // The button that added or removed a seat has gone, and with it the focus.
  useEffect(() => {
    const seat = list.current?.children[Math.min(players.length, SEATS.max - 1)];
    if (document.activeElement === document.body) seat?.querySelector('button')?.focus();
  }, [players.length]);
  return (
    <div className="line-up">
      <ol ref={list} className="seats">
        {players.map((_, seat) => (
          <SeatCard key={seat} {...props} seat={seat} />
        ))}
        {Array.from({ length: SEATS.max - players.length }, (_, index) => (
          <li key={players.length + index} className="seat empty">
            <span className="muted">{say(phrase('空位', 'Empty seat'))}</span>
            {onChange && index === 0 && (
              <Button icon={Plus} onClick={addRival}>
                {say(phrase('加电脑', 'Add rival'))}
              </Button>
            )}
          </li>
        ))}
      </ol>
      <div className="halves">
        <ToggleRow
          label={phrase('道具', 'Items')}
          value={items}
          disabled={disabled}
          onChange={(on) => set({ items: on })}
        />
        <ToggleRow
          label={phrase('分两队', 'Teams')}
          value={teams}
          disabled={disabled}
          onChange={(on) => set({ teams: on })}
        />
      </div>
      <Row label={phrase('棋盘', 'Board')}>
        <div className="layouts">
          <Button
            icon={Dices}
            label={say(phrase('随机', 'Any'))}
            pressed={!layout}
            disabled={disabled}
            onClick={() => set({ layout: undefined })}
          />
          {MATCH_LAYOUTS.map((id) => (
            <Button
              key={id}
              label={say(layoutName(id))}
              pressed={id === layout}
              disabled={disabled}
              onClick={() => set({ layout: id })}
            >
              <Outline layout={id} columns={12} rows={8} />
            </Button>
          ))}
        </div>
      </Row>
    </div>
  );
}
