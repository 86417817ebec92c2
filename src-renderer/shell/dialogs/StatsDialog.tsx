import { useState } from 'react';
import { GAMES } from '../../../src-core/games/index.ts';
import { achievedIn, achievementsIn } from '../../../src-core/profile/achieved.ts';
import { COMMANDS } from '../../../src-core/commands.ts';
import { bestOf } from '../../../src-core/profile/scores.ts';
import { NO_STATISTICS, type Result, STATISTICS } from '../../../src-core/profile/statistics.ts';
import { formatTime, joined, type Phrase, phrase } from '../../../src-core/text.ts';
import { viewFor } from '../../games/index.ts';
import { progress, useSay } from '../../profile.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { resultText, WORDS } from '../../ui/words.ts';
import { past, tables } from '../records.ts';
import { screen } from '../screen.ts';
import { Achievements } from './Achievements.tsx';
import { Dialog } from './Dialog.tsx';
import { GameTabs } from './GameTabs.tsx';
import { shelvesOf } from './shelves.ts';
import './stats.css';

const CHARTED = 30;
const SIGNS = { won: '✓', lost: '×', played: '' };

const duration = (ms: number) => {
  const [hours, minutes] = [Math.floor(ms / 3_600_000), Math.floor(ms / 60_000) % 60];
  return hours > 0 ? phrase(`${hours} 小时 ${minutes} 分`, `${hours} h ${minutes} min`) : formatTime(ms);
};

/** A bar for each recent game, by its score. After a race for time, a bar for each finish of that race, by its time. */
function Chart({ game, recent }: { game: string; recent: readonly Result[] }) {
  const say = useSay();
  const { game: rules, scoreLabel = WORDS.score } = viewFor(game);
  const tableOf = ({ table }: Result) => tables()[`${game}/${table}`];
  const isRace = (result: Result) => (tableOf(result) ?? rules.mode(rules.defaults)).ranksBy === 'time';
  const latest = recent.at(-1);
  const byTime = latest !== undefined && isRace(latest);
  const results = recent
    .filter((one) => (byTime ? one.table === latest.table && one.outcome === 'won' : !isRace(one)))
    .slice(-CHARTED);
  const figure = ({ score, ms }: Result) => (byTime ? ms : score);
  const highest = Math.max(1, ...results.map(figure));
  const text = (value: number) => (byTime ? formatTime(value) : String(value));
  return (
    <>
      <h3>
        {say(phrase('最近战绩', 'Recent results'))}
        <small className="muted">{` ${say(byTime ? joined(tableOf(latest)?.name ?? rules.name, WORDS.time) : scoreLabel)}`}</small>
      </h3>
      <ol className="chart">
        {results.length === 0 && <li className="muted">{say(WORDS.noScores)}</li>}
        {results.map((result) => (
          <li
            key={result.id}
            className={result.outcome}
            title={`${say(tableOf(result)?.name ?? '')} ${text(figure(result))}`.trim()}
          >
            <div style={{ height: `${Math.max(2, (100 * figure(result)) / highest)}%` }}>
              {(results.length <= 12 || figure(result) === highest) && <small>{text(figure(result))}</small>}
            </div>
            <small>{SIGNS[result.outcome]}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

function Figures({ game }: { game: string }) {
  const say = useSay();
  const { played, won, lost, ms, streak, bestStreak, recent } = progress(STATISTICS)[game] ?? NO_STATISTICS;
  const wins: [Phrase, string][] = [
    [phrase('获胜', 'Won'), `${won}`],
    [phrase('胜率', 'Win rate'), `${Math.round((100 * won) / (won + lost))}%`],
    [phrase('当前连胜', 'Streak'), `${streak}`],
    [phrase('最长连胜', 'Best streak'), `${bestStreak}`],
  ];
  const figures: [Phrase, Phrase | string][] = [
    [phrase('局数', 'Played'), `${played}`],
    ...(won + lost > 0 ? wins : []),
    [phrase('总时长', 'Time played'), duration(ms)],
  ];
  // Of a mode with many boards, the one that has been played the most.
  const bests = shelvesOf(game).flatMap(([, boards]) => {
    const { table } = boards.reduce((a, b) => (b.table.scores.length > a.table.scores.length ? b : a));
    const best = bestOf(table);
    return best
      ? {
          label: table.name,
          value: resultText(table.ranksBy, best.score, best.elapsed, viewFor(game)),
        }
      : [];
  });
  return (
    <>
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label.en}>
            <dt className="muted">{say(label)}</dt>
            <dd>{say(value)}</dd>
          </div>
        ))}
      </dl>
      <Facts facts={viewFor(game).standing?.() ?? []} />
      <Chart game={game} recent={recent} />
      {bests.length > 0 && <h3>{say(WORDS.best)}</h3>}
      <Facts facts={bests} />
    </>
  );
}

export function StatsDialog() {
  const say = useSay();
  const [game, setGame] = useState(screen.live.view.game.id);
  const [tab, setTab] = useState<'figures' | 'achievements'>('figures');
  const earned = `${say(phrase('成就', 'Achievements'))} ${achievedIn(past(), GAMES).length} / ${achievementsIn(GAMES).length}`;
  const tabs = (
    <Segmented
      className="segmented summary"
      label={say(COMMANDS.stats.label)}
      value={tab}
      choices={[
        ['figures', say(phrase('统计', 'Figures'))],
        ['achievements', earned],
      ]}
      onChange={setTab}
    />
  );
  return (
    <Dialog title={COMMANDS.stats.label} className="stats wide" tabs={tabs}>
      {tab === 'achievements' ? (
        <Achievements />
      ) : (
        <>
          <GameTabs value={game} onChange={setGame} />
          <Figures game={game} />
        </>
      )}
    </Dialog>
  );
}
