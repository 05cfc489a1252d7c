import { pause } from "./api";
import { FRAMES_PER_SECOND, MAX_PREVIEWS } from "./limits.generated";
import type { Command, HintFrame, Preview, Seat } from "./protocol";
import { Signal } from "./signal";
import type { TableSocket } from "./TableSocket";

/** Previews take a third of the frames that a socket may send. Moves and pings need the rest. */
const BETWEEN_FRAMES_MS = (3 * 1000) / FRAMES_PER_SECOND;
const AFTER_A_REFUSAL_MS = 1500;

/** `null` asks for the seat's finances as they stand. */
export type Question = Command | null;

interface Wish {
  seat: Seat;
  commands: Question[];
}

const keyOf = (seat: Seat, command: Question) => JSON.stringify([seat, command]);

/** What the rules say that commands would do, in the table's present state and in no other. */
export class Previews {
  /** Set whenever answers come or are forgotten. */
  readonly changed = new Signal({});
  private answers = new Map<string, Preview>();
  private readonly wishes = new Set<Wish>();
  private version?: number;
  private isAsking = false;

  constructor(private readonly socket: Pick<TableSocket, "ask">) {}

  known(seat: Seat, command: Question): Preview | undefined {
    return this.answers.get(keyOf(seat, command));
  }

  /** Keeps these commands answered, until the function that it returns is called. */
  want(wish: Wish): () => void {
    this.wishes.add(wish);
    void this.askForMissing();
    return () => void this.wishes.delete(wish);
  }

  /** What the hard bot would do in this seat, unless the question is refused or lost. */
  async hint(seat: Seat): Promise<HintFrame | undefined> {
    const answer = await this.socket.ask({ type: "hint", seat });
    return answer?.type === "hint" ? answer : undefined;
  }

  /** The game or its prices have changed, so every answer is out of date. */
  restart(version = this.version): void {
    this.version = version;
    this.answers = new Map();
    this.changed.set({});
    void this.askForMissing();
  }

  private missing(): Wish | undefined {
    const open = [...this.wishes].flatMap(({ seat, commands }) =>
      commands.map((command) => ({ seat, command, key: keyOf(seat, command) })),
    );
    const unanswered = open.filter(({ key }) => !this.answers.has(key));
    const seat = unanswered[0]?.seat;
    if (seat === undefined) return undefined;
    const own = unanswered.filter((one) => one.seat === seat);
    const distinct = new Map(own.map(({ key, command }) => [key, command]));
    return { seat, commands: [...distinct.values()].slice(0, MAX_PREVIEWS) };
  }

  /** One frame at a time, so that tapping + many times asks only about the latest amount. */
  private async askForMissing(): Promise<void> {
    if (this.isAsking) return;
    this.isAsking = true;
    // Waits for the rest of this render, so that all its questions share a frame.
    await pause(0);
    for (let wish = this.missing(); wish; wish = this.missing()) {
      const { seat, commands } = wish;
      const { answers, version } = this;
      const answer = await this.socket.ask({ type: "preview", seat, commands });
      if (answer?.type === "previews" && answer.version === version) {
        for (const [index, command] of commands.entries()) {
          answers.set(keyOf(seat, command), answer.previews[index] as Preview);
        }
        this.changed.set({});
      }
      await pause(answer?.type === "error" ? AFTER_A_REFUSAL_MS : BETWEEN_FRAMES_MS);
    }
    this.isAsking = false;
  }
}
