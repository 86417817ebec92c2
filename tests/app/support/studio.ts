// Runs in the page: plays every tune and effect through the game's own mixer, at full volume, into a buffer.
import { createMixer, SAMPLE_RATE } from '../../../src-renderer/audio/mixer.ts';
import { compile } from '../../../src-renderer/audio/music.ts';
import { SOUNDS } from '../../../src-renderer/audio/sounds.ts';
import { schedule, SOUNDS_PER_FRAME } from '../../../src-renderer/audio/synth.ts';
import { pairSound } from '../../../src-renderer/games/link/sound.ts';
import { TUNES } from '../../../src-renderer/games/link/tunes.ts';
import { clearSound } from '../../../src-renderer/games/match3/sound.ts';

// @ts-expect-error -- Vite's own.
const modules: Record<string, Record<string, unknown>> = import.meta.glob(
  '../../../src-renderer/games/*/sound.ts',
  { eager: true },
);
const tunes = {
  ...TUNES,
  ...Object.fromEntries(
    Object.entries(modules).flatMap(([path, { MUSIC }]) => (MUSIC ? [[path.split('/').at(-2), MUSIC]] : [])),
  ),
};

const effectsIn = (value) =>
  value?.[0]?.voice
    ? [value]
    : typeof value === 'object' && !value.parts
      ? Object.values(value).flatMap(effectsIn)
      : [];
const effects = effectsIn([SOUNDS, modules, pairSound(2, 11), pairSound(0, 0), clearSound(1), clearSound(9)]);

function playTune(bus, tune, seconds: number) {
  const [parts, step] = [compile(tune), 60 / tune.stepsPerMinute];
  for (let index = 0; index * step < seconds; index++)
    for (const part of parts)
      if (part[index % part.length]) schedule(bus, part[index % part.length], index * step);
}

async function render(seconds: number, play: (buses) => void) {
  const { context, buses } = createMixer(new OfflineAudioContext(1, seconds * SAMPLE_RATE, SAMPLE_RATE));
  play(buses);
  const samples = (await context.startRendering()).getChannelData(0);
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    decibels: 10 * Math.log10(power),
  };
}

export async function measureTunes() {
  const measured = {};
  for (const [name, tune] of Object.entries(tunes))
    measured[name] = await render(24, ({ music }) => playTune(music, tune, 24));
  return measured;
}

/** As many effects at once as a frame may start, on three frames running, over music. */
export async function measurePiles() {
  const peaks = [];
  for (let first = 0; first < effects.length; first++) {
    const { peak } = await render(1.5, (buses) => {
      playTune(buses.music, TUNES.fair, 1.5);
      for (let index = 0; index < 3 * SOUNDS_PER_FRAME; index++)
        for (const note of effects[(first + index) % effects.length])
          schedule(buses.effects, note, 0.5 + Math.floor(index / SOUNDS_PER_FRAME) / 60);
    });
    peaks.push(peak);
  }
  return peaks;
}
