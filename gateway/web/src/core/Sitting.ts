import { currencyOf } from "./amounts";
import { fetchStory } from "./api";
import { Chronicle } from "./Chronicle";
import type { Connection, TableState } from "./Connection";
import { Playback } from "./Playback";
import type { Previews } from "./Previews";
import type {
  Address,
  Command,
  ErrorFrame,
  ReactionKind,
  Seat,
  ServerFrame,
  TableCommand,
} from "./protocol";
import type { Reactions } from "./Reactions";
import type { Director, Sound } from "./scene";
import { awaited, hasStandIn, type Precedence, upcoming } from "./seats";
import { Signal } from "./signal";
import type { TableSocket } from "./TableSocket";
import type { Screen, SeatRequest } from "./tickets";

/** What a sitting needs of a game's screens. */
type AnyGame = Director & Precedence & { currency?: string };

/** What a sitting needs of the device. */
export interface Device {
  play(sound: Sound): void;
  /** How many times faster than the table's pace it plays events. */
  speed: Signal<number>;
  /** Ignores taps for a moment. */
  settle(): void;
}

/** The part of a table's state that is this device's alone, and that the server never hears of. */
export interface OnDevice {
  /** After a game, whether this screen has turned to the next one's lobby, or back to the podium. */
  wantsLobby?: boolean;
  /** This device's seats that the scene waits for, the most pressing first. */
  due?: Seat[];
  /** The seat that was last given the controls, by hand or because it was due. */
  picked?: Seat;
  /** Why the latest request was refused, for as long as that is shown. */
  refusal?: Pick<ErrorFrame, "reason"> & { code: string };
  /** The open page of the books. Without a `seat`, a statement is of whoever has the controls. */
  books?: { tab: "standings" | "statement" | "story"; seat?: Seat };
  /** Whether the tour was opened again from the menu, while play goes on. */
  isTourReopened?: boolean;
  /** A selector for the parts of the stage that the tour lights. */
  spotlight?: string;
  /** The addresses of the server's machine, which only a host is told. */
  addresses?: Address[];
  /** The one of them that the host has picked for the QR code. */
  address?: Address;
}

/** All that a screen knows of its table, and all that it can ask of it. */
export interface SittingState<Game = unknown> extends TableState, OnDevice {
  screen: Screen;
  game: Game;
  /** The seats that this device holds, in playing order. */
  mine: Seat[];
  /** The one of them whose controls are on show. */
  atControls?: Seat;
  /** Before the first game, and after one when this screen has turned from the podium to the next. */
  isInLobby: boolean;
  /** That of the game on show, or in a lobby that of the game to come. A game of points has none. */
  currency?: string;
  playback: Playback;
  previews: Previews;
  reactions: Reactions;
  draft: Connection["draft"];
  socket: Pick<TableSocket, "status" | "stalled" | "busy">;
  /**
   * Resolves to whether the move was accepted. If not, `refusal` says why. `chosenOn` is the version
   * that its player saw, if that is not this state's.
   */
  move(seat: Seat, command: Command, chosenOn?: number): Promise<boolean>;
  /** The same, for a command to the table itself. */
  manage(command: TableCommand): Promise<boolean>;
  /** Resolves to the refusal, if any, for a form to show. */
  rename(seat: Seat, name: string): Promise<ErrorFrame | undefined>;
  /** Resolves to the server's answer, or to nothing without a connection. */
  react(reaction: ReactionKind, seat?: Seat): Promise<ServerFrame | undefined>;
  /** Takes a seat, beside any that this device holds. Rejects with a `Refusal`. */
  sit(request: SeatRequest): Promise<void>;
  /** The same, for a seat that this device may hand over. A bot's needs a `name`. */
  takeOver(seat: Seat, name?: string): Promise<void>;
  setOnDevice(change: OnDevice): void;
  /** What `make` gave the first time that it was passed during this game. */
  keep<T>(make: () => T): T;
}

/**
 * This device at a table, for one game: the owner of all that its screens show. It puts together
 * what the server has said, how far that has been played out, and what is open on the device.
 */
export class Sitting<Game extends AnyGame> {
  readonly onDevice = new Signal<OnDevice>({});
  private readonly playback: Playback;
  private readonly gameId: string;
  /** For each kind of request that is on its way, how many times it has been asked for. */
  private readonly taps = new Map<string, number>();
  private readonly kept = new Map<() => unknown, unknown>();

  /** `connection` must have had its first snapshot. */
  constructor(
    private readonly connection: Connection,
    private readonly game: Game,
    private readonly device: Device,
  ) {
    const chronicle = new Chronicle((before) => fetchStory(connection.code, before));
    // A room hears a game from its big screen, and not from every phone too.
    const play = connection.screen === "join" ? () => {} : device.play;
    this.playback = new Playback(game, this.fromServer, chronicle, play, device.speed);
    this.gameId = this.fromServer.table.game;
    this.passControls();
  }

  /** It changes with the connection's `state`, and with `onDevice`. */
  get state(): SittingState<Game> {
    const { connection, game, playback, fromServer } = this;
    const { screen, previews, reactions, draft, socket } = connection;
    const { table, you, view, version } = fromServer;
    const mine = table.seats.map(({ seat }) => seat).filter((seat) => seat in you.seats);
    const isNewcomer =
      screen === "join" && mine.some((seat) => !view.result?.ranking.includes(seat));
    const { wantsLobby = isNewcomer, picked } = this.onDevice.value;
    const [firstToSit] = Object.keys(you.seats).map(Number);
    const atControls = mine.find((seat) => seat === picked) ?? firstToSit;
    const isInLobby = table.status === "lobby" || (!!view.result && wantsLobby);
    const { options } = isInLobby ? upcoming(table) : table;
    return {
      ...fromServer,
      ...this.onDevice.value,
      ...{
        screen,
        game,
        mine,
        atControls,
        isInLobby,
        playback,
        previews,
        reactions,
        draft,
        socket,
      },
      currency: currencyOf(options, game),
      move: (seat, command, chosenOn = version) =>
        this.once(`move ${seat}`, () => connection.move(seat, command, chosenOn)),
      manage: (command) => this.once(JSON.stringify(command), () => connection.manage(command)),
      rename: (seat, name) => connection.manage({ type: "rename", seat, name }),
      react: (reaction, seat) => socket.ask({ type: "react", reaction, seat }),
      sit: (request) => connection.sit(request),
      takeOver: (seat, name) => connection.takeOver(seat, name),
      setOnDevice: (change) => this.setOnDevice(change),
      keep: (make) => this.keep(make),
    };
  }

  /** Plays out each move that comes and adds it to the story, until the returned function is called. */
  follow(): () => void {
    const { playback } = this;
    const { chronicle } = playback;
    let { version: known, view: first } = this.fromServer;
    if (first.seed_hash) chronicle.resumeAt(known);
    const unsubscribe = this.connection.moves.subscribe((move) => {
      if (!move) return;
      const { view, events } = move;
      const { version, table, you } = this.fromServer;
      if (events) chronicle.add({ version, events });
      else if (version !== known && view.seed_hash) chronicle.resumeAt(version);
      known = version;
      try {
        playback.show({ ...move, version, you, pace: table.pace });
      } catch (error) {
        // A game's fault in playing one move out must not stop the socket's frames.
        console.error(error);
        playback.jumpTo({ version, view, you });
      }
    });
    const stopPassing = [playback.scene, this.connection.state].map((signal) =>
      signal.subscribe(() => this.passControls()),
    );
    return () => {
      unsubscribe();
      for (const stop of stopPassing) stop();
      playback.stop();
      chronicle.close();
    };
  }

  private get fromServer(): TableState {
    return this.connection.state.value as TableState;
  }

  /**
   * Gives the controls to whoever must act, each time that changes. It goes by the scene, so a
   * player keeps them until their move has been played out.
   */
  private passControls(): void {
    const { table, you } = this.fromServer;
    const { view } = this.playback.scene.value;
    // When a rematch brings another game, its view comes before this sitting has ended.
    const isPlaying = table.game === this.gameId && view.seed_hash && !view.result;
    const due = (isPlaying ? awaited(this.game, view) : []).filter(
      (seat) => seat in you.seats && !hasStandIn(table, seat),
    );
    const { due: before = [], picked } = this.onDevice.value;
    if (due.join() !== before.join()) this.setOnDevice({ due, picked: due[0] ?? picked });
  }

  private keep<T>(make: () => T): T {
    if (!this.kept.has(make)) this.kept.set(make, make());
    return this.kept.get(make) as T;
  }

  private setOnDevice(change: OnDevice): void {
    const before = this.onDevice.value;
    const names = Object.keys(change) as (keyof OnDevice)[];
    if (names.some((name) => change[name] !== before[name]))
      this.onDevice.set({ ...before, ...change });
  }

  /** While a request is on its way, another of its kind is a second tap, and is not sent. */
  private async once(
    kind: string,
    request: () => Promise<ErrorFrame | undefined>,
  ): Promise<boolean> {
    const earlier = this.taps.get(kind) ?? 0;
    this.taps.set(kind, earlier + 1);
    if (earlier > 0) return false;
    const refusal = await request();
    // Someone who kept tapping during a slow answer would now hit the next question's button.
    if (this.taps.get(kind) !== 1) this.device.settle();
    this.taps.delete(kind);
    this.setOnDevice({ refusal });
    return refusal === undefined;
  }
}
