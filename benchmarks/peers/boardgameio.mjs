import { createRequire } from "node:module";
import { play, setup } from "./game.mjs";

const require = createRequire(import.meta.url); // boardgame.io has no Node ESM entry points

const game = {
  name: "table",
  setup,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { roll: { client: false, move: ({ G, random }) => play(G, random.Die) } },
};

export async function serve(port, redis) {
  const { Server, SocketIO } = require("boardgame.io/server");
  // boardgame.io broadcasts first and stores second, so the broadcast is held back for Redis.
  const listeners = new Map();
  let lastWrite;
  const pubSub = {
    subscribe: (channel, listener) => listeners.set(channel, listener),
    unsubscribeAll: (channel) => listeners.delete(channel),
    publish: (channel, payload) =>
      queueMicrotask(async () => {
        await lastWrite; // setState runs in the same tick as publish
        listeners.get(channel)?.(payload);
      }),
  };
  const server = Server({ games: [game], origins: [], transport: new SocketIO({ pubSub }) });
  const setState = server.db.setState.bind(server.db); // write through; reads stay in memory
  server.db.setState = (id, state, log) => {
    setState(id, state, log);
    lastWrite = redis.set(id, JSON.stringify(state));
  };
  await server.run({ port: { port, host: "127.0.0.1" } });
}

// Opens 4 player sockets and a spectator; onSeen(moves) fires when the spectator's state changes.
export async function openTable(url, onSeen) {
  const { Client, LobbyClient } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const lobby = new LobbyClient({ server: url });
  const { matchID } = await lobby.createMatch("table", { numPlayers: 4 });
  const clients = [];
  for (const playerID of ["0", "1", "2", "3", undefined]) {
    const seat =
      playerID &&
      (await lobby.joinMatch("table", matchID, { playerID, playerName: `P${playerID}` }));
    const client = Client({
      game: game,
      numPlayers: 4,
      matchID,
      playerID,
      credentials: seat?.playerCredentials,
      debug: false,
      multiplayer: SocketIO({
        server: url,
        socketOpts: { transports: ["websocket"], forceNew: true },
      }),
    });
    client.start();
    await new Promise((resolve) => {
      const stop = client.subscribe((state) => state && queueMicrotask(() => resolve(stop())));
    });
    clients.push(client);
  }
  // A player's client may hear of a move after the spectator's, and cannot move until it has.
  const movesSeenBy = (client) => client.getState().G.moves;
  let waiting = null;
  function moveIfCaughtUp() {
    if (!waiting || movesSeenBy(waiting) < movesSeenBy(clients[4])) return;
    const client = waiting;
    waiting = null;
    client.moves.roll();
  }
  for (const client of clients.slice(0, 4)) client.subscribe(moveIfCaughtUp);
  clients[4].subscribe((state) => state && onSeen(state.G.moves));
  return {
    sockets: clients.map((client) => client.transport.socket.io.engine.transport.ws),
    move(seat) {
      waiting = clients[seat];
      moveIfCaughtUp();
    },
  };
}
