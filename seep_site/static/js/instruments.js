// Every sound of the site, made from oscillators and noise: a card, a dhol and a tumbi.

const SA = 440; // Hz
const PULSE = 0.095; // seconds. The dhol's chaal swings: a long stroke of two, then a short one

// Each instrument's strokes, a pulse apart. For the tumbi, semitones above sa in base 13.
const TUNES = {
  card: { card: "x" },
  pile: { card: "xx" },
  turn: { tumbi: "7.c" },
  seep: { bass: "x..x..x.xx", treble: "x.xx.xx.xx" },
  "their-seep": { bass: "x..x", tumbi: "3..0" },
  escape: { tumbi: "047c" },
  win: { bass: "x..x.xx..x.xx.xx.xx", treble: "x.xx.xx.xx.xx.xx.xx", tumbi: "7.79.7c..9.74.57.9c" },
  lesson: { bass: "x.....x", treble: "..xx.xx", tumbi: "0.47.9c" },
  streak: { treble: "x.xx.xx", tumbi: "4.57.9c" },
};

function fading(audio, at, loudness, seconds) {
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(loudness, at);
  level.gain.exponentialRampToValueAtTime(0.001, at + seconds);
  level.connect(audio.destination);
  return level;
}

function tone(audio, at, type, [from, to], loudness, seconds) {
  const source = new OscillatorNode(audio, { type });
  source.frequency.setValueAtTime(from, at);
  source.frequency.exponentialRampToValueAtTime(to, at + seconds / 3);
  source.connect(fading(audio, at, loudness, seconds));
  source.start(at);
  source.stop(at + seconds);
}

function hiss(audio, at, frequency, loudness, seconds) {
  const buffer = new AudioBuffer({ length: Math.ceil(audio.sampleRate * seconds), sampleRate: audio.sampleRate });
  buffer.copyToChannel(buffer.getChannelData(0).map(() => 2 * Math.random() - 1), 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency })).connect(fading(audio, at, loudness, seconds));
  source.start(at);
}

const INSTRUMENTS = {
  card: (audio, at) => hiss(audio, at, 2400, 0.25, 0.06),
  bass(audio, at) {
    tone(audio, at, "sine", [150, 68], 0.4, 0.4);
    tone(audio, at, "triangle", [310, 190], 0.15, 0.2); // what a phone's speaker can carry
  },
  treble(audio, at) {
    tone(audio, at, "triangle", [620, 540], 0.12, 0.1);
    hiss(audio, at, 3200, 0.2, 0.05);
  },
  tumbi(audio, at, stroke) {
    const pitch = SA * 2 ** (parseInt(stroke, 13) / 12);
    tone(audio, at, "sawtooth", [pitch * 1.02, pitch], 0.07, 0.35);
  },
};

export function play(audio, name) {
  for (const [instrument, strokes] of Object.entries(TUNES[name])) {
    for (const [pulse, stroke] of [...strokes].entries()) {
      if (stroke !== ".") INSTRUMENTS[instrument](audio, audio.currentTime + 0.02 + pulse * PULSE, stroke);
    }
  }
}
