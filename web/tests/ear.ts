// Listens to what a page sends to the loudspeakers.

declare global {
  interface Window {
    /** The loudest frequency in Hz, and the peak level from 0 to 1. Both are 0 while no sound runs. */
    heard(): { pitch: number; level: number };
  }
}

/** Runs in the page, before its own code. */
export function installEar(): void {
  let analyser: AnalyserNode | undefined;
  const connect = AudioNode.prototype.connect as (this: AudioNode, target: AudioNode) => AudioNode;
  AudioNode.prototype.connect = function (this: AudioNode, target: AudioNode) {
    if (target instanceof AudioDestinationNode) {
      connect.call(this, (analyser = new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 })));
    }
    return connect.call(this, target);
  } as AudioNode["connect"];

  window.heard = () => {
    if (analyser?.context.state !== "running") return { pitch: 0, level: 0 };
    const [wave, spectrum] = [new Float32Array(analyser.fftSize), new Float32Array(analyser.frequencyBinCount)];
    analyser.getFloatTimeDomainData(wave);
    analyser.getFloatFrequencyData(spectrum);
    const pitch = (spectrum.indexOf(Math.max(...spectrum)) * analyser.context.sampleRate) / analyser.fftSize;
    return { pitch, level: Math.max(...wave) };
  };
}
