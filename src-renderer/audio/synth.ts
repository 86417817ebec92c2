import { afterPaint } from '../after-paint.ts';
import { gainOf, openBus } from './mixer.ts';

/** Each voice is a few sine partials: their multiple of the pitch, their loudness, and their share of the length. */
const VOICES = {
  pluck: {
    attack: 0.004,
    partials: [
      [1, 1, 1],
      [2, 0.4, 0.55],
      [3, 0.18, 0.3],
    ],
  },
  bell: {
    attack: 0.003,
    partials: [
      [1, 1, 1],
      [2.76, 0.22, 0.4],
      [5.4, 0.07, 0.2],
    ],
  },
  wood: {
    attack: 0.002,
    partials: [
      [1, 1, 1],
      [3.9, 0.25, 0.3],
    ],
  },
  soft: {
    attack: 0.03,
    partials: [
      [1, 1, 1],
      [2, 0.2, 0.8],
    ],
  },
};

export interface Note {
  /** `noise` is a band of noise around the pitch. */
  readonly voice: keyof typeof VOICES | 'noise';
  /** A MIDI number: 60 is middle C. */
  readonly pitch: number;
  /** In seconds, as `at` is. */
  readonly length: number;
  readonly at?: number;
  readonly gain?: number;
  /** Semitones to glide by over the note's length. */
  readonly slide?: number;
}

const hertz = (pitch: number) => 440 * 2 ** ((pitch - 69) / 12);

/** The pitch `step` notes up the pentatonic scale from `root`, so that every effect is in tune with the music. */
export const pentatonic = (step: number, root = 72) =>
  root + 12 * Math.floor(step / 5) + [0, 2, 4, 7, 9][((step % 5) + 5) % 5];

let noise: AudioBuffer | undefined;

function noiseSource(context: BaseAudioContext) {
  if (!noise) {
    noise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

export function schedule(output: AudioNode, note: Note, origin: number): void {
  const { context } = output;
  const start = origin + (note.at ?? 0);
  const { attack, partials } =
    note.voice === 'noise' ? { attack: 0.01, partials: [[1, 2, 1]] } : VOICES[note.voice];
  for (const [multiple, loudness, share] of partials) {
    const end = start + attack + note.length * share;
    const tone =
      note.voice === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass' })
        : new OscillatorNode(context);
    const source = tone instanceof OscillatorNode ? tone : noiseSource(context);
    const frequency = (pitch: number) => Math.min(hertz(pitch) * multiple, context.sampleRate / 2);
    // A frequency with no events costs less for each sample.
    tone.frequency.value = frequency(note.pitch);
    if (note.slide)
      tone.frequency
        .setValueAtTime(frequency(note.pitch), start)
        .exponentialRampToValueAtTime(frequency(note.pitch + note.slide), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(0.4 * loudness * (note.gain ?? 1), start + attack);
    envelope.gain.exponentialRampToValueAtTime(0.0005, end);
    if (source !== tone) source.connect(tone);
    tone.connect(envelope).connect(output);
    source.start(start);
    source.stop(end);
  }
}

let pending: Set<readonly Note[]> | undefined;
/** A fast replay can ask for far more than can be told apart. */
export const SOUNDS_PER_FRAME = 12;

/** Plays an effect, just after the picture that goes with it. */
export function playSound(notes: readonly Note[]): void {
  if (gainOf('effects') === 0) return;
  if (!pending) {
    const sounds = (pending = new Set<readonly Note[]>());
    afterPaint(() => {
      pending = undefined;
      const bus = openBus('effects');
      for (const note of [...sounds].flat()) schedule(bus, note, bus.context.currentTime);
    });
  }
  if (pending.size < SOUNDS_PER_FRAME) pending.add(notes);
}
