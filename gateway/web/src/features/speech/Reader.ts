/** A sentence that has waited this long is skipped, since the screen has moved on. */
const MAX_LAG_MS = 4000;
const HURRIED_RATE = 1.25;
/** Far slower than any voice. Some browsers never say that a sentence has ended. */
const PATIENCE_MS = { base: 2000, perCharacter: 120 };

/** Says sentences one at a time, and never falls far behind. */
export class Reader {
  private waiting: { text: string; since: number }[] = [];
  /** Chromium reports no end for an utterance that nothing refers to. */
  private current?: { utterance: SpeechSynthesisUtterance; timer: number };

  constructor(private readonly voice: SpeechSynthesisVoice) {}

  say(text: string): void {
    this.waiting.push({ text, since: performance.now() });
    if (!this.current) this.next();
  }

  stop(): void {
    this.waiting = [];
    this.interrupt();
  }

  private interrupt(): void {
    if (!this.current) return;
    this.forgetCurrent();
    speechSynthesis.cancel();
  }

  private forgetCurrent(): void {
    clearTimeout(this.current?.timer);
    this.current = undefined;
  }

  private next(): void {
    this.forgetCurrent();
    this.waiting = this.waiting.filter(({ since }) => performance.now() - since <= MAX_LAG_MS);
    const text = this.waiting.shift()?.text;
    if (!text) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = this.voice;
    utterance.lang = this.voice.lang;
    utterance.rate = this.waiting.length > 0 ? HURRIED_RATE : 1;
    utterance.onend = utterance.onerror = () => {
      if (this.current?.utterance === utterance) this.next();
    };
    const giveUp = () => {
      this.interrupt();
      this.next();
    };
    const patience = PATIENCE_MS.base + PATIENCE_MS.perCharacter * text.length;
    this.current = { utterance, timer: setTimeout(giveUp, patience) };
    speechSynthesis.speak(utterance);
  }
}
