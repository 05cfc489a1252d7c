// The stand-in game, shared by every peer. `play` mutates plain objects and Colyseus schemas alike.
export const setup = () => ({
  moves: 0,
  turn: 0,
  die1: 1,
  die2: 1,
  players: Array.from({ length: 4 }, () => ({ cash: 1500, pos1: 0, pos2: 0 })),
  squares: Array.from({ length: 40 }, (_, i) => ({
    owner: -1,
    operator: -1,
    sector: i % 8,
    level: 0,
  })),
});

// roll(n) returns 1..n.
export function play(state, roll) {
  const seat = state.turn;
  const player = state.players[seat];
  state.die1 = roll(6);
  state.die2 = roll(6);
  const pawn = roll(2) === 1 ? "pos1" : "pos2";
  player[pawn] = (player[pawn] + state.die1 + state.die2) % 40;
  const square = state.squares[player[pawn]];
  const other = (seat + roll(3)) % 4;
  const rent = 10 * (state.die1 + square.level);
  player.cash -= rent;
  state.players[other].cash += rent;
  if (roll(3) === 1) {
    square.owner = seat;
    square.operator = other;
    square.level = (square.level + 1) % 5;
  }
  state.turn = (seat + 1) % 4;
  state.moves++;
}
