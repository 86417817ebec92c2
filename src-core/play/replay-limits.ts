import { InputError } from '../input-error.ts';
import { phrase } from '../text.ts';

/** No replay that the game writes comes near these: see `LONGEST_LOG`. */
export const REPLAY_LIMITS = {
  bytes: 32 * 1024 * 1024,
  depth: 16,
  /** Arrays and objects. Every input is at least one, so this bounds the work of playing them too. */
  containers: 2_000_000,
  fields: 2_000_000,
  /** In a game where time alone makes work. */
  hours: 100,
};

export const replayTooLarge = () =>
  new InputError(phrase('回放文件不能超过 32 MB', 'a replay may not be larger than 32 MB'));

const [QUOTE, BACKSLASH, COLON] = ['"', '\\', ':'].map((mark) => mark.charCodeAt(0));
/** With bit 5 set, `[` and `]` read as `{` and `}`. */
const [OPEN, CLOSE] = ['{', '}'].map((mark) => mark.charCodeAt(0));

/** Throws an InputError for JSON that would cost too much to parse, which JSON.parse cannot be told to stop at. */
export function checkReplayShape(text: string): void {
  const { depth: deepest, containers: most, fields: mostFields } = REPLAY_LIMITS;
  let [depth, containers, fields, quoted] = [0, 0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) quoted = !quoted;
    else if (quoted) index += code === BACKSLASH ? 1 : 0;
    else if (code === COLON) fields++;
    else if ((code | 32) === CLOSE) depth--;
    else if ((code | 32) === OPEN) {
      containers++;
      if (++depth > deepest) {
        throw new InputError(
          phrase(`回放的嵌套不能超过 ${deepest} 层`, `a replay may not be nested more than ${deepest} deep`),
        );
      }
    }
  }
  if (containers <= most && fields <= mostFields) return;
  throw new InputError(
    phrase(
      '回放的内容太多：数组和对象、字段各不能超过 200 万个',
      'a replay may not hold more than 2 million arrays and objects, or 2 million fields',
    ),
  );
}
