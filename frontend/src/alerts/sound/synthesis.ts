/** The two things that every sound is made of: a tone, and filtered noise. Times are in seconds from now. */

type Shape = { at?: number; length: number; loudness: number; attack?: number };

function envelope(output: AudioNode, { at = 0, length, loudness, attack = 0.005 }: Shape) {
  const start = output.context.currentTime + at;
  const gain = new GainNode(output.context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(loudness, start + attack);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + length);
  gain.connect(output);
  return { gain, start, end: start + length };
}

/** `fallsTo` is the pitch at its end, in hertz like `pitch`. */
export function tone(
  output: AudioNode,
  pitch: number,
  shape: Shape & { fallsTo?: number; wave?: OscillatorType },
): void {
  const { gain, start, end } = envelope(output, shape);
  const source = new OscillatorNode(output.context, { frequency: pitch, type: shape.wave ?? "sine" });
  source.frequency.setValueAtTime(pitch, start);
  if (shape.fallsTo) source.frequency.exponentialRampToValueAtTime(shape.fallsTo, end);
  source.connect(gain);
  source.start(start);
  source.stop(end);
}

/** A plucked string, with its first overtones. */
export function pluck(output: AudioNode, pitch: number, at: number, loudness = 0.16): void {
  for (const [index, share] of [1, 0.3, 0.1].entries())
    tone(output, pitch * (index + 1), { at, length: 0.9, loudness: loudness * share, attack: 0.008 });
}

let whiteNoise: AudioBuffer | undefined;

/** Noise around a pitch. A higher `focus` makes it ring. */
export function noise(output: AudioNode, pitch: number, shape: Shape & { focus?: number }): void {
  const { context } = output;
  if (!whiteNoise) {
    whiteNoise = new AudioBuffer({ length: context.sampleRate, sampleRate: context.sampleRate });
    whiteNoise.copyToChannel(
      Float32Array.from({ length: whiteNoise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const { gain, start, end } = envelope(output, shape);
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch, Q: shape.focus ?? 1 }))
    .connect(gain);
  source.start(start, Math.random());
  source.stop(end);
}
