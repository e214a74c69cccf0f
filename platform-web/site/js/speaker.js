// Effects and music, mixed in with whatever else the phone is playing.

/** The game's own. Slices of music that were resampled one by one would click at their seams. */
const SAMPLE_RATE = 44_100;
/** Music that starts from silence starts this many samples ahead, so that none of it is late. */
const HEAD_START = 2048;

/** @type {AudioBuffer[]} */
const clips = [];
/** @type {{ context: AudioContext, limiter: AudioNode } | undefined} */
let output;
/** The sample of the context's time at which the queued music runs out. */
let musicEnds = 0;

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
  const running = open();
  if (!running) return;
  const { context, limiter } = running;
  const source = new AudioBufferSourceNode(context, { buffer: clips[clip] });
  source.connect(new GainNode(context, { gain: volume })).connect(limiter);
  source.start();
}

/** In samples, or -1 while no music can be played. */
export function queuedMusic() {
  const context = open()?.context;
  return context ? Math.max(0, musicEnds - Math.floor(context.currentTime * SAMPLE_RATE)) : -1;
}

/** @param {Float32Array} samples */
export function queueMusic(samples) {
  if (!output) return;
  const { context, limiter } = output;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.getChannelData(0).set(samples);
  const now = Math.ceil(context.currentTime * SAMPLE_RATE);
  if (musicEnds < now) musicEnds = now + HEAD_START;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(limiter);
  source.start(musicEnds / SAMPLE_RATE);
  musicEnds += samples.length;
}

/** The output, if it is running: what is started on a suspended one would all sound at once when it resumes. */
function open() {
  if (!window.AudioContext || !(navigator.userActivation?.hasBeenActive ?? true)) return undefined;
  output ??= connect();
  if (output.context.state === "running") return output;
  resume();
  return undefined;
}

/** Not before the first sound, so that a muted game keeps no audio thread running. */
function connect() {
  // Otherwise an iPhone may stop the player's podcast.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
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
