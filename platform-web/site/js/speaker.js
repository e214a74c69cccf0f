// Sound effects, mixed in with whatever else the phone is playing.

/** @type {AudioBuffer[]} */
const clips = [];
/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let output;

/**
 * @param {number} clip
 * @param {Int16Array} samples
 * @param {number} sampleRate
 */
export function load(clip, samples, sampleRate) {
  if (!window.AudioBuffer) return;
  clips[clip] = new AudioBuffer({ length: samples.length, sampleRate });
  const channel = clips[clip].getChannelData(0);
  for (let index = 0; index < samples.length; index++) channel[index] = samples[index] / 0x8000;
}

/**
 * @param {number} clip
 * @param {number} volume
 */
export function play(clip, volume) {
  if (!window.AudioContext || !(navigator.userActivation?.hasBeenActive ?? true)) return;
  output ??= connect();
  const { context, limiter } = output;
  // What is started on a suspended context would all sound at once when it resumes.
  if (context.state !== "running") return resume();
  const source = new AudioBufferSourceNode(context, { buffer: clips[clip] });
  source.connect(new GainNode(context, { gain: volume })).connect(limiter);
  source.start();
}

/** Not before the first sound, so that a muted game keeps no audio thread running. */
function connect() {
  // Otherwise an iPhone may stop the player's podcast.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  const context = new AudioContext();
  const limiter = new DynamicsCompressorNode(context, { threshold: -3, knee: 3, ratio: 20, attack: 0.002 });
  limiter.connect(context.destination);
  return { context, limiter };
}

function resume() {
  if (!document.hidden) output?.context.resume().catch(() => {});
}

// Safari starts sound only in a gesture, and stops it again for a call.
addEventListener("touchend", resume);
document.addEventListener("visibilitychange", () => (document.hidden ? output?.context.suspend() : resume()));
