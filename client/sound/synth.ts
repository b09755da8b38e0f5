// Every sound is made here, from oscillators and noise. It works on an offline context too.

export interface Note {
  /** A "horn" is a sawtooth with its edge taken off; "noise" is a band around the pitch. */
  readonly wave: "sine" | "triangle" | "horn" | "noise";
  /** In hertz. */
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  /** Times are in seconds. */
  readonly at?: number;
  readonly rise?: number;
  readonly length: number;
  readonly level: number;
}

/** A steady wash of noise that swells and sinks. */
export interface Bed {
  readonly pitch: number;
  readonly level: number;
  /** Seconds from one swell to the next. */
  readonly period: number;
}

/** Long enough that the ear does not find the loop. */
const NOISE_SECONDS = 5;
/** Any quicker, and a note starts with a click. */
const QUICKEST_RISE = 0.004;
const SILENCE = 0.0001;
const HORN_HARMONICS = 3;
const SWELL = 0.4;

const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(context: BaseAudioContext): AudioBufferSourceNode {
  let buffer = noises.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    buffer.copyToChannel(
      new Float32Array(buffer.length).map(() => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, buffer);
  }
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly pitch: AudioParam;
}

function voiceOf(context: BaseAudioContext, { wave, pitch }: Pick<Note, "wave" | "pitch">): Voice {
  if (wave === "noise") {
    const source = noiseOf(context);
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
    return { source, output: source.connect(band), pitch: band.frequency };
  }
  const type = wave === "horn" ? "sawtooth" : wave;
  const source = new OscillatorNode(context, { type, frequency: pitch });
  const soften = new BiquadFilterNode(context, { frequency: pitch * HORN_HARMONICS });
  return { source, output: source.connect(soften), pitch: source.frequency };
}

/** `tuning` multiplies every pitch, so that a sound heard often is not always the same. */
export function strike(into: AudioNode, notes: readonly Note[], when: number, tuning = 1): void {
  for (const { wave, pitch, to = pitch, at = 0, rise = QUICKEST_RISE, length, level } of notes) {
    const start = when + at;
    const end = start + length;
    const voice = voiceOf(into.context, { wave, pitch });
    voice.pitch
      .setValueAtTime(pitch * tuning, start)
      .exponentialRampToValueAtTime(to * tuning, end);
    const envelope = new GainNode(into.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + rise)
      .exponentialRampToValueAtTime(SILENCE, end);
    voice.output.connect(envelope).connect(into);
    voice.source.start(start);
    voice.source.stop(end);
  }
}

/** Gives the sources, which run until they are stopped. */
export function lay(into: AudioNode, beds: readonly Bed[]): AudioScheduledSourceNode[] {
  const { context } = into;
  return beds.flatMap(({ pitch, level, period }) => {
    const { source, output } = voiceOf(context, { wave: "noise", pitch });
    const dull = new BiquadFilterNode(context, { frequency: 2 * pitch });
    const loudness = new GainNode(context, { gain: level });
    const swell = new OscillatorNode(context, { frequency: 1 / period });
    swell.connect(new GainNode(context, { gain: level * SWELL })).connect(loudness.gain);
    output.connect(dull).connect(loudness).connect(into);
    source.start();
    swell.start();
    return [source, swell];
  });
}
