import { Film } from 'lucide-react';
import { useState } from 'react';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { COMMANDS } from '../../../src-core/commands.ts';
import { isAssisted, type Score, type Table, tableKey } from '../../../src-core/profile/scores.ts';
import { type Phrase, phrase } from '../../../src-core/text.ts';
import { viewFor, VIEWS } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Emoji } from '../../ui/Emoji.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { watchStored } from '../files.ts';
import { tables } from '../records.ts';
import { screen } from '../screen.ts';
import { markNames, resultText, WORDS } from '../../ui/words.ts';
import { Dialog } from './Dialog.tsx';

interface RowsProps {
  readonly game: string;
  readonly ranksBy: Table['ranksBy'];
  readonly rows: readonly Score[];
}

function Rows({ game, ranksBy, rows }: RowsProps) {
  const say = useSay();
  return (
    <ol className={rows.some(isAssisted) ? undefined : 'podium'}>
      {rows.map(({ id, player, score, elapsed, date, marks }, index) => (
        <li key={id} aria-current={id === screen.live.playthrough.id}>
          <span className="rank">{index + 1}</span>
          <span className="player">
            <bdi>{player || say(WORDS.nameless)}</bdi>
            {marks.length > 0 && <small className="muted">{say(markNames(marks))}</small>}
          </span>
          <strong>{resultText(ranksBy, score, elapsed, viewFor(game).timeDecimals)}</strong>
          <small className="muted">{date}</small>
          <Button quiet icon={Film} label={say(WORDS.watch)} onClick={() => void watchStored(id)} />
        </li>
      ))}
    </ol>
  );
}

export function ScoresDialog() {
  const say = useSay();
  const { playthrough } = screen.live;
  const [game, setGame] = useState(playthrough.game.id);
  const [wanted, setWanted] = useState(tableKey(playthrough));
  const names = Object.entries(tables())
    .flatMap(([key, table]): [string, Phrase][] =>
      table && key.startsWith(`${game}/`) ? [[key, table.name]] : [],
    )
    .toSorted(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }));
  const shown = (names.find(([key]) => key === wanted) ?? names.at(0))?.[0] ?? '';
  const table = tables()[shown];
  return (
    <Dialog title={COMMANDS.scores.label} className="scores wide">
      <Segmented
        label={say(WORDS.games)}
        value={game}
        choices={VIEWS.map((view) => [view.game.id, say(view.game.name)])}
        onChange={setGame}
      />
      {table ? (
        <div className="tables">
          <Segmented
            className="table-names"
            label={say(COMMANDS.modes.label)}
            value={shown}
            choices={names.map(([key, name]) => [key, say(name)])}
            onChange={setWanted}
          />
          <div className="table">
            <Rows game={game} ranksBy={table.ranksBy} rows={table.scores.filter((row) => !isAssisted(row))} />
            {table.scores.some(isAssisted) && <h3>{say(phrase('辅助成绩', 'Assisted games'))}</h3>}
            <Rows game={game} ranksBy={table.ranksBy} rows={table.scores.filter(isAssisted)} />
          </div>
        </div>
      ) : (
        <div className="nothing">
          <Emoji picture={PICTURES.trophy} />
          <p className="muted">{say(phrase('还没有成绩，去玩一局吧。', 'No scores yet. Go and set one.'))}</p>
        </div>
      )}
    </Dialog>
  );
}
