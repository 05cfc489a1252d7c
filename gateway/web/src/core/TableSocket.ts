import ReconnectingWebSocket from "partysocket/ws";
import { randomId } from "./api";
import { CLOSE_CODES } from "./limits.generated";
import type { ErrorFrame, ServerFrame } from "./protocol";
import { Signal } from "./signal";

const PING_EVERY_MS = 4000;
const PATIENCE_MS = 3000;
/** Short enough that a woken phone has reconnected within 3 seconds. */
const PATIENCE_ON_WAKING_MS = 1200;
const RESEND_AFTER_MS = 1000;
/** After these, dialling again at once would not help. */
const TRY_LATER: number[] = [CLOSE_CODES.NO_SUCH_TABLE, CLOSE_CODES.CROWDED];
/** Looking for a missing table counts as a wrong code, which the server limits for each address. */
const LOOK_FOR_TABLE_MS = { first: 2000, slowest: 15_000 };

/** What a socket needs of the page that it lives in. */
export interface Page {
  /** The address that the server's paths are relative to. */
  baseUrl: string;
  isHidden(): boolean;
  /**
   * Calls `onWake` when the page may have been asleep or offline, and `onOffline` when it loses its
   * network, until the returned function is called.
   */
  watch(onWake: () => void, onOffline: () => void): () => void;
}

/** A table's socket. It heals by itself, and resends each request unchanged until it is answered. */
export class TableSocket {
  readonly status = new Signal<"connecting" | "up" | "down">("connecting");
  /** The socket is open, but the server cannot reach the table for now. */
  readonly stalled = new Signal(false);
  /** A request has no answer yet, so the page must not be reloaded. */
  readonly busy = new Signal(false);
  private readonly socket: ReconnectingWebSocket;
  private readonly pending = new Map<
    string,
    { text: string; settle(refusal?: ErrorFrame): void }
  >();
  private readonly awaitedReplies = new Map<string, (answer?: ServerFrame) => void>();
  private readonly stopWatching: () => void;
  private isClosed = false;
  private readonly heartbeat = setInterval(() => this.probe(PATIENCE_MS), PING_EVERY_MS);
  private readonly redialTimers: number[] = [];
  private search?: { timer: number; delay: number };

  constructor(
    code: string,
    private readonly page: Page,
    tokens: () => string[],
    private readonly onFrame: (frame: ServerFrame) => void,
  ) {
    const url = new URL(`ws/${code}`, page.baseUrl).href.replace(/^http/, "ws");
    this.socket = new ReconnectingWebSocket(url, [], {
      minReconnectionDelay: 400,
      maxReconnectionDelay: 2500,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: (event) => !TRY_LATER.includes(event.code),
    });
    this.socket.onopen = () => {
      this.socket.send(JSON.stringify({ type: "hello", tokens: tokens() }));
    };
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = ({ code }) => {
      if (TRY_LATER.includes(code)) this.lookAgainLater();
      this.stopProbing();
      for (const settle of this.awaitedReplies.values()) settle();
      this.awaitedReplies.clear();
      this.status.set("down");
    };

    this.stopWatching = page.watch(
      () => this.wake(),
      () => this.redial(),
    );
  }

  /** Resolves to the refusal, or to nothing once the request is stored. */
  request(frame: object): Promise<ErrorFrame | undefined> {
    const id = randomId();
    return new Promise((settle) => {
      this.pending.set(id, { text: JSON.stringify({ ...frame, id }), settle });
      this.busy.set(true);
      this.transmit(id);
      this.probe(PATIENCE_MS);
    });
  }

  /** Sends a frame that changes nothing, once. Resolves to nothing if the socket is or goes down. */
  async ask(frame: object): Promise<ServerFrame | undefined> {
    if (this.status.value !== "up") return undefined;
    const id = randomId();
    this.socket.send(JSON.stringify({ ...frame, id }));
    return new Promise((settle) => this.awaitedReplies.set(id, settle));
  }

  /** Says hello again on a new socket, without showing as offline. Resolves at its snapshot. */
  greetAgain(): Promise<void> {
    const wasDown = this.status.value === "down";
    this.redial();
    if (!wasDown) this.status.set("connecting");
    return new Promise((resolve) => {
      const stop = this.status.subscribe((status) => {
        if (status !== "up") return;
        stop();
        resolve();
      });
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.isClosed = true;
    this.stopWatching();
    this.socket.close();
    this.busy.set(false);
  }

  private redial(): void {
    if (!this.isClosed) this.socket.reconnect();
  }

  private lookAgainLater(): void {
    const { first, slowest } = LOOK_FOR_TABLE_MS;
    const delay = this.search ? Math.min(slowest, this.search.delay * 2) : first;
    clearTimeout(this.search?.timer);
    this.search = { delay, timer: setTimeout(() => this.wake(), delay) };
  }

  private transmit(id: string): void {
    const request = this.pending.get(id);
    if (request && this.status.value === "up") this.socket.send(request.text);
  }

  private receive(frame: ServerFrame): void {
    this.stopProbing();
    const id = ("id" in frame && frame.id) || "";
    this.awaitedReplies.get(id)?.(frame);
    if (this.awaitedReplies.delete(id)) return;
    this.onFrame(frame);
    if (["snapshot", "ack", "error"].includes(frame.type)) {
      this.stalled.set(frame.type === "error" && frame.code === "unavailable");
    }
    if (frame.type === "snapshot" && this.status.value !== "up") {
      clearTimeout(this.search?.timer);
      this.search = undefined;
      this.status.set("up");
      for (const id of this.pending.keys()) this.transmit(id);
    } else if ((frame.type === "ack" || frame.type === "error") && frame.id) {
      this.answer(frame.id, frame.type === "error" ? frame : undefined);
    }
  }

  private answer(id: string, refusal?: ErrorFrame): void {
    if (refusal?.code === "unavailable") {
      setTimeout(() => this.transmit(id), RESEND_AFTER_MS);
    } else {
      this.pending.get(id)?.settle(refusal);
      this.pending.delete(id);
      this.busy.set(this.pending.size > 0);
    }
  }

  private wake(): void {
    // This is called again when the page is shown.
    if (this.page.isHidden()) return;
    if (this.socket.readyState === this.socket.OPEN) this.probe(PATIENCE_ON_WAKING_MS);
    else if (this.status.value === "down") this.redial();
  }

  /** A dead socket looks open: only an answer shows that it is not. */
  private probe(patience: number): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.socket.send('{"type":"ping"}');
    this.redialTimers.push(setTimeout(() => this.redial(), patience));
  }

  private stopProbing(): void {
    for (const timer of this.redialTimers.splice(0)) clearTimeout(timer);
  }
}
