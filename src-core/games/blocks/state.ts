import * as v from 'valibot';
import { isOver, PHASES } from '../../play/game.ts';
import { randomStateSchema } from '../../random.ts';
import { keysOf, type Schema, whole } from '../../schema.ts';
import { COLUMNS, type Field, fits, type FullRow, GAP, ROWS } from './field.ts';
import { MODES } from './modes.ts';
import { type Kind, KINDS, type Piece } from './pieces.ts';
import { type Feat, LAST_MOVES } from './scoring.ts';
import { CLASSIC_LEVEL, handlingSchema } from './settings.ts';

export const PREVIEWS = 5;
export const LOCK_MS = 500;
export const LOCK_RESETS = 15;

/** The keys that go on acting while they are down. Only their releases matter, so only theirs are logged. */
export const HELD_KEYS = ['left', 'right', 'soft'] as const;
export type HeldKey = (typeof HELD_KEYS)[number];
export const TAPS = ['cw', 'ccw', 'half', 'hard', 'hold'] as const;

const kindSchema = v.picklist(KINDS);
const rowSchema = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${KINDS.join('')}${GAP}]{${COLUMNS}}$`)),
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
  }),
  v.check(({ phase, field, piece }) => fits(isOver(phase) ? [] : field, piece)),
);
export type State = Readonly<v.InferOutput<typeof stateSchema>>;

/** A key is a word, as an hour of play logs some fifty thousand. `+left` is a press and `-left` its release. */
export const actionSchema = v.union([
  v.picklist([...TAPS, ...HELD_KEYS.flatMap((key) => [`+${key}`, `-${key}`] as const)]),
  v.object({ handling: handlingSchema }),
  v.object({ level: CLASSIC_LEVEL.schema }),
]);
export type Action = v.InferOutput<typeof actionSchema>;

export type Event =
  | { type: 'shifted' | 'soft-dropped' | 'held' }
  | { type: 'blocked'; direction: number }
  | { type: 'turned'; spun: boolean }
  | { type: 'hard-dropped'; piece: Piece; rows: number }
  | { type: 'locked'; piece: Piece; full: readonly FullRow[]; feat: Feat; points: number }
  | { type: 'levelled'; level: number };

/** A step in the making: a shallow copy of the state, whose own fields alone are assigned to. */
export interface Draft {
  readonly state: { -readonly [Key in keyof State]: State[Key] };
  readonly events: Event[];
}
