// Whatever this module leaves out comes from the plain screens and the game's words.
const { html, Button, translator } = tablee.kit(1);
const t = translator("my_game");
const SQUARES = ["1", "2", "3"].map((row) => ["A", "B", "C", "D"].map((column) => column + row));

function Board({ view, dig }) {
  const draw = (square) => {
    const gems = view.holes[square];
    if (gems !== undefined) return html`<p class="paper">${t("board.hole", { gems })}</p>`;
    if (!dig) return html`<p>${square}</p>`;
    return html`<${Button} onClick=${() => dig(square)}>${square}<//>`;
  };
  return html`<div class="my_game-board">${SQUARES.map((row) => row.map(draw))}</div>`;
}

export const game = {
  // The TV.
  Stage: ({ view }) => html`<${Board} view=${view} />`,
  // One seat's phone. `hand.actions` is what the rules allow it now.
  Controller({ view, hand, send }) {
    const dig = (square) => send({ type: "dig", square });
    return html`<${Board} view=${view} dig=${hand.actions.length > 0 && dig} />`;
  },
};
