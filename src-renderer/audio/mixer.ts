import { SETTINGS } from '../../src-core/profile/settings.ts';
import { onSettingsChange, setting } from '../profile.ts';

export type Bus = 'music' | 'effects';

/** A running context keeps an audio thread busy, so it sleeps this long after its last note. */
const SLEEP_AFTER_MS = 4000;
/** Half the usual rate is less work, and loses only what lies above 12 kHz: a high bell's faintest partial. */
export const SAMPLE_RATE = 24_000;
const VOLUMES = { music: SETTINGS.musicVolume, effects: SETTINGS.effectsVolume };

let mixer: { context: AudioContext; buses: Record<Bus, GainNode> } | undefined;
let sleepTimer = 0;

/** Squared, because loudness is heard on a curve. */
export const gainOf = (bus: Bus) => (setting(SETTINGS[bus]) ? (setting(VOLUMES[bus]) / 100) ** 2 : 0);

export function createMixer<Context extends BaseAudioContext>(context: Context) {
  // Its attack is shorter than its look-ahead, so that it catches the first peak of a pile of effects.
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -10,
    knee: 6,
    ratio: 20,
    attack: 0.001,
    channelCount: 1,
  });
  // It adds gain of its own, which this takes back.
  limiter.connect(new GainNode(context, { gain: 0.75 })).connect(context.destination);
  const bus = () => {
    const gain = new GainNode(context);
    gain.connect(limiter);
    return gain;
  };
  return { context, buses: { music: bus(), effects: bus() } };
}

const openMixer = () => createMixer(new AudioContext({ sampleRate: SAMPLE_RATE }));

onSettingsChange(() => {
  if (mixer) mixer.buses.music.gain.value = gainOf('music');
});

/** Starting the sound system blocks the page for a few frames, so it is done before the first click needs it. */
export function prepareSound(): void {
  if (!mixer && gainOf('music') + gainOf('effects') > 0) void (mixer = openMixer()).context.suspend();
}

/** Wakes the sound system, and returns where to send notes. */
export function openBus(bus: Bus): GainNode {
  const { context, buses } = (mixer ??= openMixer());
  if (context.state === 'suspended') void context.resume();
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => void context.suspend(), SLEEP_AFTER_MS);
  buses[bus].gain.value = gainOf(bus);
  return buses[bus];
}
