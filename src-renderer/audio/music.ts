import { gainOf, openBus } from './mixer.ts';
import { type Note, schedule } from './synth.ts';

/**
 * A piece in numbered notation (简谱), one symbol a step: 1 2 3 5 6 are the notes, `'` and `,` move one up or
 * down an octave, `-` holds the note before, `0` is a rest, and `|` is only for the eye. Each part loops by itself.
 */
export interface Tune {
  readonly stepsPerMinute: number;
  readonly parts: readonly { voice: Note['voice']; root: number; gain: number; notes: string }[];
}

const SEMITONES = [0, 0, 2, 4, 5, 7, 9, 11];
const AHEAD_SECONDS = 1.4;
/** The first notes come soon, and the rest are laid out a second at a time, since a note costs time from then on. */
const MS = { first: 150, between: 1000 };
const FADE_SECONDS = 0.08;

/** The note, if any, that starts on each step of each part. */
export function compile(tune: Tune): (Note | undefined)[][] {
  return tune.parts.map(({ voice, root, gain, notes }) => {
    const symbols = notes.match(/[0-7][',]*|-/g) ?? [];
    return symbols.map((symbol, index) => {
      if (symbol === '-' || symbol === '0') return undefined;
      let steps = 1;
      while (symbols[index + steps] === '-') steps++;
      const octaves = (symbol.length - 1) * (symbol.endsWith(',') ? -1 : 1);
      const pitch = root + SEMITONES[Number(symbol[0])] + 12 * octaves;
      return { voice, pitch, gain, length: ((steps + 2) * 60) / tune.stepsPerMinute };
    });
  });
}

let playing: { tune: Tune; stop: () => void } | undefined;
/** Where each piece stopped, so that a pause does not start it over. */
const places = new Map<Tune, number>();

function start(tune: Tune): () => void {
  let parts: ReturnType<typeof compile> | undefined;
  let fader: GainNode | undefined;
  let due = 0;
  let timer = 0;
  const layOut = () => {
    timer = setTimeout(layOut, MS.between);
    // Not sooner, since music starts with the key that starts a game, whose picture must not wait.
    parts ??= compile(tune);
    const bus = openBus('music');
    const now = bus.context.currentTime;
    if (!fader) (fader = new GainNode(bus.context)).connect(bus);
    for (due = Math.max(due, now); due < now + AHEAD_SECONDS; due += 60 / tune.stepsPerMinute) {
      const step = places.get(tune) ?? 0;
      places.set(tune, step + 1);
      for (const note of parts.map((part) => part[step % part.length])) if (note) schedule(fader, note, due);
    }
  };
  timer = setTimeout(layOut, MS.first);
  return () => {
    clearTimeout(timer);
    const unheard = Math.floor(((due - (fader?.context.currentTime ?? due)) * tune.stepsPerMinute) / 60);
    places.set(tune, Math.max(0, (places.get(tune) ?? 0) - Math.max(0, unheard)));
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, FADE_SECONDS);
    setTimeout(() => fader?.disconnect(), 1000);
  };
}

/** Plays a piece, or none. Asking for the one that is playing changes nothing. */
export function setMusic(wanted: Tune | undefined): void {
  const tune = gainOf('music') > 0 ? wanted : undefined;
  if (tune === playing?.tune) return;
  playing?.stop();
  playing = tune && { tune, stop: start(tune) };
}
