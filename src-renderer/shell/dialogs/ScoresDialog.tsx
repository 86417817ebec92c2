import { Film } from 'lucide-react';
import { useState } from 'react';
import PICTURES from '../../../assets/pictures/shell.pictures';
import { COMMANDS } from '../../../src-core/commands.ts';
import { isAssisted, rateText, type Score, type Table, tableKey } from '../../../src-core/profile/scores.ts';
import { phrase } from '../../../src-core/text.ts';
import { viewFor } from '../../games/index.ts';
import { useSay } from '../../profile.ts';
import { Button } from '../../ui/Button.tsx';
import { Emoji } from '../../ui/Emoji.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { watchStored } from '../files.ts';
import { screen } from '../screen.ts';
import { markNames, resultText, WORDS } from '../../ui/words.ts';
import { Dialog } from './Dialog.tsx';
import { GameTabs } from './GameTabs.tsx';
import { shelvesOf } from './shelves.ts';

interface RowsProps {
  readonly game: string;
  readonly ranksBy: Table['ranksBy'];
  readonly rows: readonly Score[];
}

function Measure({ name, value }: { name: string; value: string | number }) {
  return (
    <span className="measure">
      <small className="muted">{name}</small> {value}
    </span>
  );
}

function Rows({ game, ranksBy, rows }: RowsProps) {
  const say = useSay();
  const view = viewFor(game);
  return (
    <ol className={rows.some(isAssisted) ? undefined : 'podium'}>
      {rows.map(({ id, player, score, elapsed, date, marks, work }, index) => (
        <li key={id} aria-current={id === screen.live.playthrough.id}>
          <span className="rank">{index + 1}</span>
          <span className="player">
            <bdi>{player || say(WORDS.nameless)}</bdi>
            {marks.length > 0 && <small className="muted">{say(markNames(marks))}</small>}
          </span>
          {view.workName && (
            <>
              <Measure name={view.workName} value={work ?? '–'} />
              <Measure
                name={say(phrase(`${view.workName}/秒`, `${view.workName}/s`))}
                value={rateText(work, elapsed)}
              />
            </>
          )}
          <strong>{resultText(ranksBy, score, elapsed, view)}</strong>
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
  const shelves = shelvesOf(game);
  const [mode, boards] = shelves.find(([, all]) => all.some(({ key }) => key === wanted)) ??
    shelves.at(0) ?? ['', []];
  const board = boards.find(({ key }) => key === wanted) ?? boards.at(0);
  const table = board?.table;
  return (
    <Dialog title={COMMANDS.scores.label} className="scores wide">
      <GameTabs value={game} onChange={setGame} />
      <Segmented
        label={say(COMMANDS.modes.label)}
        value={mode}
        choices={shelves.map(([name]) => [name, name])}
        onChange={(chosen) => setWanted(shelves.find(([name]) => name === chosen)?.[1][0].key ?? '')}
      />
      {table ? (
        <div className="tables">
          {boards.some(({ name }) => name) && (
            <Segmented
              className="table-names"
              label={say(phrase('棋盘', 'Board'))}
              value={board.key}
              choices={boards.map(({ key, name }) => [key, name || say(phrase('标准', 'Standard'))])}
              onChange={setWanted}
            />
          )}
          <div className="table">
            <Rows game={game} ranksBy={table.ranksBy} rows={table.scores.filter((row) => !isAssisted(row))} />
            {table.scores.some(isAssisted) && <h3>{say(phrase('辅助成绩', 'Assisted games'))}</h3>}
            <Rows game={game} ranksBy={table.ranksBy} rows={table.scores.filter(isAssisted)} />
          </div>
        </div>
      ) : (
        <div className="nothing">
          <Emoji picture={PICTURES.trophy} />
          <p className="muted">{say(WORDS.noScores)}</p>
        </div>
      )}
    </Dialog>
  );
}
