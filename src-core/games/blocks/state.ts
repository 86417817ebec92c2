import * as v from 'valibot';
import { isOver, PHASES } from '../../play/game.ts';
import { randomStateSchema } from '../../random.ts';
import { keysOf, type Schema, whole } from '../../schema.ts';
import { COLUMNS, type Field, fits, type FullRow, GAP, GARBAGE, ROWS } from './field.ts';
import type { Stroke } from './finesse.ts';
import { DIG_ROWS, MODES } from './modes.ts';
import { type Kind, KINDS, type Piece } from './pieces.ts';
import { type Feat, LAST_MOVES } from './scoring.ts';
import { CLASSIC_LEVEL, handlingSchema } from './settings.ts';

export const PREVIEWS = 5;
export const LOCK_MS = 500;
export const LOCK_RESETS = 15;
/** About the time that it takes to see a new piece and answer it. A press that comes sooner was meant for the last. */
export const GUARD_MS = 200;

/** The keys that go on acting while they are down. Only their releases matter, so only theirs are logged. */
export const HELD_KEYS = ['left', 'right', 'soft'] as const;
export type HeldKey = (typeof HELD_KEYS)[number];
export const TAPS = ['cw', 'ccw', 'half', 'hard', 'hold'] as const;
export type Key = HeldKey | (typeof TAPS)[number];

const kindSchema = v.picklist(KINDS);
const rowSchema = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${KINDS.join('')}${GARBAGE}${GAP}]{${COLUMNS}}$`)),
  v.includes(GAP),
);
const fieldSchema: Schema<Field> = v.pipe(v.array(rowSchema), v.maxLength(ROWS));
const queueSchema: Schema<readonly Kind[]> = v.pipe(
  v.array(kindSchema),
  v.minLength(PREVIEWS),
  v.maxLength(PREVIEWS + KINDS.length),
);
const pieceSchema: Schema<Piece> = v.object({
  kind: kindSchema,
  facing: whole(0, 3),
  x: whole(-2, COLUMNS),
  y: whole(-2, ROWS),
});

/** A key that is down, and the time from which it may take its next step. */
export interface Press {
  readonly key: HeldKey;
  readonly due: number;
}
const pressesSchema: Schema<readonly Press[]> = v.pipe(
  v.array(v.object({ key: v.picklist(HELD_KEYS), due: whole() })),
  v.maxLength(HELD_KEYS.length),
);

const garbageSchema = v.pipe(
  v.object({
    rows: v.picklist(DIG_ROWS),
    /** On the field, and still to come. */
    left: whole(),
    /** The column of the latest row's hole. */
    hole: whole(0, COLUMNS - 1),
    random: randomStateSchema,
  }),
  v.check(({ rows, left }) => left <= rows),
);

const paceSchema = v.object({
  /** The clock at each split so far. */
  splits: v.pipe(v.array(whole()), v.maxLength(Math.max(...DIG_ROWS))),
  /** The presses for the pieces that have locked, and how many of them were more than finesse needs. */
  keys: whole(),
  faults: whole(),
  /** How many pieces running have had no fault. */
  clean: whole(),
  bestClean: whole(),
  /** The presses since the last lock, and of those the falling piece's shifts and turns. */
  piece: v.object({
    keys: whole(),
    steering: whole(),
    halfTurned: v.boolean(),
    touched: v.optional(v.boolean()),
  }),
});
export type Pace = Readonly<v.InferOutput<typeof paceSchema>>;

export const stateSchema = v.pipe(
  v.object({
    mode: v.picklist(keysOf(MODES)),
    phase: v.picklist(PHASES),
    /** Milliseconds of play. */
    clock: whole(),
    random: randomStateSchema,
    field: fieldSchema,
    queue: queueSchema,
    hold: v.nullable(kindSchema),
    holdUsed: v.boolean(),

    /** Once the game is over: the piece that locked last, or the one that found no room. */
    piece: pieceSchema,
    lastMove: v.picklist(LAST_MOVES),
    /** Microseconds in the air towards the next row, and milliseconds left on the ground. Each waits while the other runs. */
    fall: whole(0, 1e6),
    lockLeft: whole(0, LOCK_MS),
    resets: whole(0, LOCK_RESETS),
    /** The lowest row that the piece has reached. */
    lowest: whole(0, ROWS),

    handling: handlingSchema,
    /** In the order that they went down. */
    presses: pressesSchema,

    score: whole(),
    lines: whole(),
    pieces: whole(),
    level: whole(1),
    /** Classic's level as Settings last gave it. Lines may have raised the game's since. */
    chosenLevel: CLASSIC_LEVEL.schema,
    unranked: v.boolean(),
    /** How many pieces running have cleared lines, and how many clears running were difficult. */
    streak: whole(),
    chain: whole(),
    bestCombo: whole(),
    fours: whole(),
    spins: whole(),

    garbage: v.optional(garbageSchema),
    pace: v.optional(paceSchema),
    /** A hard drop is ignored while the clock is short of this. A game from before the guard has none. */
    guardEnds: v.optional(whole()),
  }),
  v.check(({ phase, field, piece }) => fits(isOver(phase) ? [] : field, piece)),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

/** The keys that were down as a ready-go ended, in their order, and for how long each had been. */
const chargesSchema = v.pipe(
  v.array(v.object({ key: v.picklist(HELD_KEYS), ms: whole() })),
  v.maxLength(HELD_KEYS.length),
);
export type Charges = v.InferOutput<typeof chargesSchema>;

/** A key is a word, as an hour of play logs some fifty thousand. `+left` is a press and `-left` its release. */
export const actionSchema = v.union([
  v.picklist([...TAPS, 'touch', ...HELD_KEYS.flatMap((key) => [`+${key}`, `-${key}`] as const)]),
  v.object({ handling: handlingSchema }),
  v.object({ level: CLASSIC_LEVEL.schema }),
  v.object({ go: chargesSchema }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'shifted' | 'soft-dropped' | 'held' }
  | { type: 'blocked'; direction: number }
  | { type: 'turned'; spun: boolean }
  | { type: 'hard-dropped'; piece: Piece; rows: number }
  | { type: 'locked'; piece: Piece; full: readonly FullRow[]; feat: Feat; points: number }
  | { type: 'levelled'; level: number }
  | { type: 'raised'; rows: number }
  | { type: 'faulted'; extra: number; way: readonly Stroke[] };

/** A step in the making: a shallow copy of the state, whose own fields alone are assigned to. */
export interface Draft {
  readonly state: { -readonly [Name in keyof State]: State[Name] };
  readonly events: Event[];
  undoTo?: State;
}
