import { ChevronLeft, ChevronRight, Lock, Star } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  useDeferredValue,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import PICTURES from '../../assets/pictures/shell.pictures';
import { levelName, type Phrase, phrase } from '../../src-core/text.ts';
import { useSay } from '../profile.ts';
import { type Place, tintOf, useNight } from '../theme.ts';
import { Button } from '../ui/Button.tsx';
import { Emoji } from '../ui/Emoji.tsx';
import { chordsFor } from '../ui/keys.ts';
import { Stars } from '../ui/Stars.tsx';
import './level-map.css';
import type { Point } from './geometry.ts';
import { Scenery } from './Scenery.tsx';

export interface Stop {
  /** From 1, through all the chapters. */
  readonly number: number;
  readonly stars: number;
  readonly details: Phrase;
  /** A small picture of what is special about it. */
  readonly emblem?: ReactNode;
}

export interface Journey {
  readonly chapters: readonly {
    readonly place: Place;
    readonly name: Phrase;
    readonly stops: readonly Stop[];
  }[];
  /** The number of the last level that is open. */
  readonly furthest: number;
}

/** The road through a chapter, in hundredths of its picture. It ends as high as it begins, so that chapters join. */
function roadAt(t: number, chapter: number): Point {
  const height = t < 0.5 === (chapter % 2 === 0) ? 52 : 42;
  return { x: 100 * t + 3.4 * Math.sin(8 * Math.PI * t), y: 82 - height * Math.sin(2 * Math.PI * t) ** 2 };
}

const road = (chapter: number, until: number) =>
  Array.from({ length: 121 }, (_, step) => roadAt((until * step) / 120, chapter))
    .map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`)
    .join(' ');

interface Props extends Journey {
  /** Where the map opens, and the marker stands. */
  readonly chosen: number;
  readonly onChoose: (number: number) => void;
}

/** A winding road of levels through the places of a game. */
export function LevelMap({ chapters, furthest, chosen, onChoose }: Props) {
  const say = useSay();
  const night = useNight();
  const strip = useRef<HTMLDivElement>(null);
  const [first] = useState(() =>
    chapters.findIndex(({ stops }) => stops.some(({ number }) => number === chosen)),
  );
  const [shown, setShown] = useState(first);
  // The first picture does not wait for the chapters that are out of sight.
  const whole = useDeferredValue(true, false);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(
    () => strip.current?.scrollTo({ left: first * strip.current.clientWidth, behavior: 'instant' }),
    [first],
  );
  const turnTo = (chapter: number) => strip.current?.scrollTo({ left: chapter * strip.current.clientWidth });
  const all = chapters.flatMap(({ stops }) => stops);
  const { stops: onShow } = chapters[shown];
  const told = onShow.find(({ number }) => number === (pointed ?? chosen)) ?? onShow[0];
  /** Left and right go along the road. */
  const walk = (event: KeyboardEvent) => {
    const way = ['ArrowLeft', '', 'ArrowRight'].indexOf(chordsFor(event.nativeEvent).at(-1) ?? 'none');
    if (way < 0) return;
    const buttons = [...event.currentTarget.querySelectorAll('button')];
    buttons[buttons.findIndex((button) => button === event.target) + way - 1]?.focus();
    event.preventDefault();
  };
  const starsIn = (stops: readonly Stop[]) =>
    `${stops.reduce((sum, { stars }) => sum + stars, 0)} / ${3 * stops.length}`;

  const stopAt = (stop: Stop, { x, y }: Point) => {
    const { number, stars, emblem } = stop;
    const point = () => setPointed(number);
    return (
      <div
        key={number}
        className="stop"
        style={{ left: `${x}%`, top: `${y}%` }}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={() => setPointed(undefined)}
      >
        {number === chosen && <Emoji picture={PICTURES.panda} />}
        <Button
          label={say(levelName(number))}
          tooltip=""
          primary={stars > 0}
          pressed={number === chosen}
          className={number === chosen ? 'here' : undefined}
          disabled={number > furthest}
          onClick={() => onChoose(number)}
        >
          {number}
        </Button>
        {emblem && <span className="emblem">{emblem}</span>}
        {number > furthest ? (
          <span className="stars">
            <Lock />
          </span>
        ) : (
          <Stars count={stars} />
        )}
      </div>
    );
  };
  return (
    <div className="level-map" style={tintOf(chapters[shown].place, night)}>
      <div
        ref={strip}
        className="chapters"
        onKeyDown={walk}
        onScroll={({ currentTarget }) =>
          setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
        onWheel={({ deltaX, deltaY }) =>
          Math.abs(deltaY) > Math.abs(deltaX) && turnTo(shown + Math.sign(deltaY))
        }
      >
        {chapters.map(({ place, name, stops }, chapter) => {
          if (!whole && chapter !== shown) return <section key={place} />;
          const along = (index: number) => (index + 0.5) / stops.length;
          const travelled = Math.min(1, along(furthest - stops[0].number));
          return (
            <section key={place} aria-label={say(name)} style={tintOf(place, night)}>
              {Math.abs(chapter - shown) <= 1 && <Scenery place={place} />}
              <svg className="road" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
                {['kerb', 'paving', 'steps'].map((layer) => (
                  <polyline key={layer} className={layer} points={road(chapter, 1)} />
                ))}
                {travelled > 0 && <polyline className="travelled" points={road(chapter, travelled)} />}
              </svg>
              <h3>
                <small>{say(phrase(`第${'一二三四五六七八九'[chapter]}章`, `Chapter ${chapter + 1}`))}</small>
                {say(name)}
                <small>{`★ ${starsIn(stops)}`}</small>
              </h3>
              {stops.map((stop, index) => stopAt(stop, roadAt(along(index), chapter)))}
            </section>
          );
        })}
      </div>
      <footer>
        <Button
          icon={ChevronLeft}
          label={say(phrase('上一章', 'Previous chapter'))}
          disabled={shown === 0}
          onClick={() => turnTo(shown - 1)}
        />
        <p>
          <strong>{say(levelName(told.number))}</strong>
          <span className="muted">{say(told.details)}</span>
        </p>
        <strong className="stars">
          <Star className="earned" />
          {starsIn(all)}
        </strong>
        <Button
          icon={ChevronRight}
          label={say(phrase('下一章', 'Next chapter'))}
          disabled={shown === chapters.length - 1}
          onClick={() => turnTo(shown + 1)}
        />
      </footer>
    </div>
  );
}
