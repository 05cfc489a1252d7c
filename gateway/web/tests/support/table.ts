/** The server's side of one table, as far as seats and tokens go. */
import { type Call, type Json, type Line, network } from "./browser";

export const CODE = "KXBTRM";

export class Table {
  version = 1;
  view: Json = { seed_hash: "abc", waiting_for: [0] };
  /** Fields of the public table, beside its seats. */
  fields: Json = { code: CODE, games: 1, options: {} };
  seats: { seat: number; name: string; bot?: boolean }[] = [];
  /** Each seat's token. */
  tokens: Record<string, string> = {};
  hostTokens = ["host"];
  /** While this is set, every hello and every request is refused with it. */
  refusal?: string;
  private readonly answers = new Map<string | undefined, object>();

  constructor(...names: string[]) {
    for (const name of names) this.seat(name);
    network.onFrame = (frame, line) => frame.type === "hello" && this.greet(frame.tokens, line);
    network.onCall = (call) => this.answer(call);
  }

  get names(): string[] {
    return this.seats.map(({ name }) => name);
  }

  /** A player's token is their name, in small letters. */
  seat(name: string): { seat: number; token: string } {
    const seat = this.seats.length;
    this.seats.push({ seat, name });
    this.tokens[seat] = name.toLowerCase();
    return { seat, token: name.toLowerCase() };
  }

  update(patch: object, more: object = {}): void {
    network.line.say({ type: "update", version: ++this.version, events: [], patch, ...more });
  }

  private greet(tokens: string[], line: Line): void {
    if (this.refusal) {
      line.say({ type: "error", code: this.refusal, message: "" });
      line.drop(this.refusal === "no_such_table" ? 4404 : 1013);
      return;
    }
    const held = Object.entries(this.tokens).filter(([, token]) => tokens.includes(token));
    line.say({
      type: "snapshot",
      version: this.version,
      now: Date.now(),
      table: { ...this.fields, seats: this.seats },
      view: this.view,
      you: {
        host: tokens.some((token) => this.hostTokens.includes(token)),
        seats: Object.fromEntries(held.map(([seat]) => [seat, { actions: [] }])),
      },
    });
  }

  /** `POST …/seats` and `…/claims`. A key that has had a seat gets that one again. */
  private answer({ path, headers, body }: Call): object {
    const key = headers["Idempotency-Key"];
    const earlier = this.answers.get(key);
    if (earlier) return earlier;
    if (this.refusal) return { code: this.refusal, message: "" };
    if (this.names.includes(body.name)) return { code: "name_taken", message: "" };
    const ticket = path.endsWith("/claims") ? this.handOver(0) : this.seat(body.name);
    this.answers.set(key, ticket);
    return ticket;
  }

  private handOver(seat: number): object {
    this.tokens[seat] += " again";
    return { seat, token: this.tokens[seat] };
  }
}
