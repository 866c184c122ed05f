const mostVoices = 16;

/** Browsers allow sound only after a click or a key, so what comes before that is dropped. */
export class Speaker {
  private context?: AudioContext;
  private master?: GainNode;
  private volume = 1;
  private resting = false;
  private readonly buffers = new Map<string, Promise<AudioBuffer | undefined>>();
  private readonly voices = new Set<AudioBufferSourceNode>();
  private readonly loops = new Map<string, AudioBufferSourceNode | undefined>();

  /** For a gesture, which may be the first that allows sound. */
  wake(): void {
    if (this.resting) return;
    if (this.context) return void this.context.resume();
    if (this.buffers.size === 0 || !navigator.userActivation?.hasBeenActive) return;
    this.context = new AudioContext();
    this.master = new GainNode(this.context, { gain: this.volume });
    this.master.connect(this.context.destination);
    for (const name of this.loops.keys()) this.play(name, 1, 1, true);
  }

  rest(): void {
    this.resting = true;
    void this.context?.suspend();
  }

  resume(): void {
    this.resting = false;
    this.wake();
  }

  has(name: string): boolean {
    return this.buffers.has(name);
  }

  addSamples(name: string, samples: Int16Array, sampleRate: number): void {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    this.buffers.set(name, Promise.resolve(buffer));
    this.wake();
  }

  addFile(name: string, bytes: ArrayBuffer): void {
    const decoded = new OfflineAudioContext(2, 1, 44100).decodeAudioData(bytes).catch(() => {
      console.warn(`froth: this browser cannot read the sound '${name}'`);
      return undefined;
    });
    this.buffers.set(name, decoded);
    this.wake();
  }

  play(name: string, volume: number, pitch: number, loop: boolean): void {
    const { context, master } = this;
    if (loop) this.loops.set(name, undefined);
    if (!context || !master) return;
    void this.buffers.get(name)?.then((buffer) => {
      if (!buffer || (loop && (!this.loops.has(name) || this.loops.get(name)))) return;
      const source = new AudioBufferSourceNode(context, { buffer, loop, playbackRate: pitch });
      source.connect(new GainNode(context, { gain: volume })).connect(master);
      source.start();
      if (loop) return void this.loops.set(name, source);
      source.onended = () => this.voices.delete(source);
      const [oldest] = this.voices.add(source);
      if (this.voices.size > mostVoices && this.voices.delete(oldest)) oldest.stop();
    });
  }

  stopLoop(name: string): void {
    this.loops.get(name)?.stop();
    this.loops.delete(name);
  }

  setVolume(volume: number): void {
    this.volume = volume;
    if (this.master) this.master.gain.value = volume;
  }
}
