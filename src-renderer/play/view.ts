import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { LanEvent } from '../../src-core/lan.ts';
import type { Game } from '../../src-core/play/game.ts';
import type { Phrase } from '../../src-core/text.ts';
import type { Tune } from '../audio/music.ts';
import type { Area } from '../board/geometry.ts';
import type { Journey } from '../board/LevelMap.tsx';
import type { Place } from '../theme.ts';
import type { Picture } from '../ui/picture.ts';
import type { Fact } from '../ui/fact.ts';
import { WORDS } from '../ui/words.ts';
import type { GameOnScreen } from './game-on-screen.ts';
import type { LiveGame } from './live-game.ts';
import type { Host, Scene } from './scene.ts';

export interface SetupProps<Options> {
  /** What the dialog's Start button would start. It begins as the present game's options. */
  readonly draft: Options;
  change(this: void, draft: Options): void;
  /** The options of one of the game's offers, as the player last had it. */
  preset(this: void, mode: string): Options;
  run(this: void, command: string): void;
}

/** What the end of a game or a round shows, beyond its score. */
export interface Result<Options, Action> {
  readonly title?: Phrase;
  readonly facts: readonly Fact[];
  /** In place of the usual one for a win or a loss. */
  readonly picture?: Picture;
  /** The player was after a goal, and missed it. The score may still rank, but is not congratulated. */
  readonly failed?: boolean;
  /** It stands over the panel, and leaves the whole board in sight. */
  readonly beside?: boolean;
  /** The largest figure, in place of the score or the time. */
  readonly figure?: { readonly label: Phrase; readonly value: string };
  /** Drawn in place of the picture and the score. */
  readonly body?: ReactNode;
  /** Out of three. */
  readonly stars?: number;
  /** The number of the level on the game's map. The result then offers the map, and another try. */
  readonly level?: number;
  /** What the main button does in place of playing again. Between rounds it must be given. */
  readonly next?: { readonly label: Phrase } & (
    { readonly options: Options } | { readonly action: Action } | { readonly run: () => void }
  );
}

/** One of the leading game's modes on Home. */
export interface HomeCard {
  /** Where it is not the leading game itself, but a variant of it. */
  readonly game?: string;
  readonly mode: string;
  readonly name: Phrase;
  readonly picture: Picture;
  readonly line: Phrase;
  /** A card with a place is a large one. */
  readonly place?: Place;
  readonly opens: 'game' | 'map' | 'setup';
}

/** What the frame gives a room on the local network. */
export interface RoomFrame<Options> {
  /** Puts a new game on the screen at once. The room stays open for as long as that game or its own page is there. */
  begin(options: Options): LiveGame;
  showRoom(): void;
  run(command: string): void;
  notify(message: Phrase): void;
  warn(message: Phrase): void;
}

export interface RoomView<Options> {
  open(as: 'host' | 'guest', frame: RoomFrame<Options>): void;
  hear(event: LanEvent): void;
  close(): void;
  /** Whether other people are in it. */
  hasCompany(): boolean;
  Page(this: void): ReactNode;
}

/** What the shell knows of a game's look and feel. */
export interface GameView<Options = unknown, State = unknown, Action = unknown, Event = unknown> {
  readonly game: Game<Options, State, Action, Event>;
  readonly icon: Picture;
  readonly music: Tune;
  /** For the buttons of the game's commands, by id. */
  readonly icons?: Readonly<Record<string, LucideIcon>>;
  /** Something moves all the while that time passes, so every frame is drawn. */
  readonly glides?: boolean;
  /** Keys reach the scene during the count-in, instead of as it ends. */
  readonly steersDuringCountIn?: boolean;
  /** What the panel calls the score, if not that. */
  readonly scoreLabel?: Phrase;
  /** For a score that is not a whole number. */
  readonly scoreDecimals?: number;
  /** What the top ten calls `Status.work`. It is shown by itself, and for each second. */
  readonly workName?: string;
  /** Decimals of a second in a ranked time, if not two. */
  readonly timeDecimals?: number;
  createScene(host: Host<State, Action>, area: Area): Scene<Event>;
  result(state: State, elapsed: number): Result<Options, Action>;
  /** The options of another game like this one, where they are not the same. */
  again?(options: Options): Options;
  /** Loads what the first picture needs. */
  prepare?(): Promise<void> | undefined;
  /** Picture files have been dropped on the window. */
  takePictures?(files: readonly File[]): Promise<void>;
  /** What Statistics shows of the player's standing in the game. */
  standing?(): readonly Fact[];
  homeCards?(): readonly HomeCard[];
  /** The mode whose levels lie on a map. */
  readonly map?: { readonly mode: string; journey(this: void): Journey };
  /** What Settings shows in place of a plain row, by the setting's key. */
  readonly previews?: Readonly<Partial<Record<string, () => ReactNode>>>;
  readonly room?: RoomView<Options>;
  /** Stands around the board, which is its child. */
  Surround?(this: void, props: { game: GameOnScreen; children: ReactNode }): ReactNode;
  /** Stands in the panel, below the facts. */
  Details?(this: void, props: { game: GameOnScreen }): ReactNode;
  /** The body of the dialog that chooses a mode. */
  Setup(this: void, props: SetupProps<Options>): ReactNode;
  /** The illustrated rules. The shell adds the keys. */
  Rules(this: void): ReactNode;
}

/** The words on the button that goes on from a result. */
export const onwardLabel = ({ next, level }: Result<unknown, unknown>) =>
  next?.label ?? (level ? WORDS.retry : WORDS.playAgain);
