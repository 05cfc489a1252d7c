/** The little of a browser that the client's logic uses, with a network that tests can upset. */
import { vi } from "vitest";

export const BASE = "https://tablee.test/games/";

/** Lets this much time pass, and everything happen that was waiting for it. */
export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
}

// biome-ignore lint/suspicious/noExplicitAny: tests read whichever fields they expect.
export type Json = any;

/** A WebSocket, as the client sees it, and its far end. It answers pings, and nothing else. */
export class Line extends EventTarget {
  static readonly OPEN = 1;
  readyState = 0;
  /** What the client has sent, apart from pings. */
  readonly heard: Json[] = [];
  /** Bytes vanish, and nobody is told. */
  isSilent = false;

  constructor(readonly url: string) {
    super();
    network.lines.push(this);
    setTimeout(() => (network.isUp ? this.open() : this.drop()));
  }

  send(text: string): void {
    if (this.isSilent) return;
    const frame = JSON.parse(text);
    if (frame.type === "ping") {
      setTimeout(() => this.say({ type: "pong" }));
    } else {
      this.heard.push(frame);
      void Promise.resolve().then(() => network.onFrame(frame, this));
    }
  }

  close(): void {
    this.readyState = 3;
  }

  /** A frame from the server. */
  say(frame: object): void {
    if (this.readyState !== Line.OPEN || this.isSilent) return;
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(frame) }));
  }

  /** The server or the network ends the connection. */
  drop(code = 1006): void {
    if (this.readyState === 3) return;
    this.close();
    this.dispatchEvent(Object.assign(new Event("close"), { code }));
  }

  private open(): void {
    if (this.readyState !== 0) return;
    this.readyState = Line.OPEN;
    this.dispatchEvent(new Event("open"));
  }
}

export interface Call {
  path: string;
  headers: Record<string, string>;
  body?: Json;
}

class Network {
  isUp = true;
  /** Requests are served, but their answers never come back. */
  losesAnswers = false;
  readonly lines: Line[] = [];
  readonly calls: Call[] = [];
  onFrame: (frame: Json, line: Line) => void = () => {};
  /** Gives the answer's body, which is a refusal if it has a `message`. */
  onCall: (call: Call) => Json = () => ({ code: "no_such_table", message: "" });

  /** The latest socket. */
  get line(): Line {
    return this.lines.at(-1) as Line;
  }

  /** The frames of one type that have reached the server, on any socket. */
  heard(type: string): Json[] {
    return this.lines.flatMap(({ heard }) => heard.filter((frame) => frame.type === type));
  }

  cut(): void {
    this.isUp = false;
    for (const line of this.lines) line.drop();
  }

  async fetch(path: string, { headers, body }: RequestInit): Promise<object> {
    if (!this.isUp) throw new TypeError("Failed to fetch");
    const call = { path, headers, body: body && JSON.parse(body as string) } as Call;
    this.calls.push(call);
    const answer = this.onCall(call);
    if (this.losesAnswers) throw new TypeError("Failed to fetch");
    return { ok: !("message" in answer), json: async () => answer };
  }
}

export let network: Network;

/** As when a phone is locked or unlocked. */
export function setHidden(hidden: boolean): void {
  Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
}

export function newBrowser(): void {
  const stored = new Map<string, string>();
  let draws = 0;
  network = new Network();
  vi.stubGlobal("window", new EventTarget());
  vi.stubGlobal("document", Object.assign(new EventTarget(), { baseURI: BASE, hidden: false }));
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => stored.set(key, text),
  });
  vi.stubGlobal("crypto", {
    getRandomValues(bytes: Uint8Array) {
      new DataView(bytes.buffer).setUint32(0, ++draws);
      return bytes;
    },
  });
  vi.stubGlobal("WebSocket", Line);
  vi.stubGlobal("fetch", network.fetch.bind(network));
}
