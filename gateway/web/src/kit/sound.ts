import type { Sound, TuneName } from "../core/scene";
import { Signal } from "../core/signal";
import { muted } from "./settings";

/** Semitones above middle C, seconds between notes, and the timbre. */
const TUNES = {
  dice: [[-5, 2, -8, 0, -3, -10], 0.06, "square"],
  step: [[7], 0.06, "triangle"],
  pop: [[12, 19], 0.05, "sine"],
  card: [[0, 7, 14], 0.04, "triangle"],
  coins: [[23, 28, 23, 28], 0.07, "square"],
  pay: [[11, 7, 2], 0.08, "triangle"],
  build: [[0, 4, 7, 12], 0.08, "triangle"],
  turn: [[7, 12], 0.13, "sine"],
  undo: [[16, 12, 7, 4], 0.05, "sine"],
  call: [[12, 16, 19, 12, 16, 19], 0.16, "triangle"],
  good: [[4, 7, 12, 16], 0.09, "sine"],
  bad: [[-2, -3, -4, -9], 0.17, "sawtooth"],
  fanfare: [[0, 4, 7, 12, 7, 12, 16, 19, 24], 0.13, "triangle"],
} satisfies Record<TuneName, [number[], number, OscillatorType]>;

const MIDDLE_C = 261.63;

/** False until the page has been touched: browsers allow no sound before. */
export const audible = new Signal(false);
let audio: AudioContext | undefined;

export function allowSound(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  // After this tap is handled, so that on the sound button it still means "sound on".
  if (!audible.value) setTimeout(() => audible.set(true));
}

const isTune = (sound: Sound): sound is TuneName => `${sound}` in TUNES;

/** Through Web Audio, since a phone lets an `<audio>` element start only at a tap. */
async function playRecording(audio: AudioContext, address: URL): Promise<void> {
  const buffer = await audio.decodeAudioData(await (await fetch(address)).arrayBuffer());
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** Silent on a device that is muted. */
export function play(sound: Sound): void {
  if (muted.value || audio?.state !== "running") return;
  if (!isTune(sound)) return void playRecording(audio, sound).catch(console.warn);
  const [notes, gap, type] = TUNES[sound];
  const loudness = type === "sine" || type === "triangle" ? 0.2 : 0.05;
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const end = start + gap * 2;
    const tone = new OscillatorNode(audio, { type, frequency: MIDDLE_C * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
