import { play, setup } from "./game.mjs";

// Patches go out right after each move is stored, so the timer is parked.
const PATCH_MS = 3_600_000;

export async function serve(port, redis) {
  const { Server, Room } = await import("@colyseus/core");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");
  const { schema, t } = await import("@colyseus/schema");
  const Player = schema({ cash: t.int32(), pos1: t.uint8(), pos2: t.uint8() }, "Player");
  const Square = schema(
    { owner: t.int8(), operator: t.int8(), sector: t.uint8(), level: t.uint8() },
    "Square",
  );
  const State = schema(
    {
      moves: t.uint32(),
      turn: t.uint8(),
      die1: t.uint8(),
      die2: t.uint8(),
      players: t.array(Player),
      squares: t.array(Square),
    },
    "State",
  );
  const roll = (n) => 1 + Math.floor(Math.random() * n);

  class Table extends Room {
    seats = [];
    onCreate() {
      const { players, squares, ...rest } = setup();
      const state = new State(rest);
      state.players.push(...players.map((p) => new Player(p)));
      state.squares.push(...squares.map((s) => new Square(s)));
      this.state = state;
      this.patchRate = PATCH_MS;
      this.onMessage("roll", async (client) => {
        if (this.seats[state.turn] !== client.sessionId) return; // our check, not Colyseus's
        play(state, roll);
        await redis.set(this.roomId, JSON.stringify(state));
        this.broadcastPatch();
      });
    }
    onJoin(client) {
      if (this.seats.length < 4) this.seats.push(client.sessionId);
    }
  }
  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false });
  server.define("table", Table);
  await server.listen(port, "127.0.0.1");
}

// Opens 4 player sockets and a spectator; onSeen(moves) fires when the spectator's state changes.
export async function openTable(url, onSeen) {
  delete globalThis.WebSocket; // on Node 22+, make the SDK use `ws`, which exposes its TCP socket
  const { Client } = await import("@colyseus/sdk");
  const client = new Client(url);
  const rooms = [];
  for (let i = 0; i < 5; i++) {
    const room = await (i ? client.joinById(rooms[0].roomId) : client.create("table"));
    if (!room.state?.squares?.length)
      await new Promise((resolve) => room.onStateChange.once(resolve));
    rooms.push(room);
  }
  rooms[4].onStateChange((state) => onSeen(state.moves));
  return {
    sockets: rooms.map((room) => room.connection.transport.ws),
    move: (seat) => rooms[seat].send("roll"),
  };
}
