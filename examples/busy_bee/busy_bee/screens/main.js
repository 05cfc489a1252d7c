const { html, Button, Token, colourOf, translator, useStateFor, useTable } = tablee.kit(1);
const t = translator("busy_bee");
const file = (name) => new URL(name, import.meta.url).href;
const picture = (name) => html`<img class="bee-picture" src=${file(`${name}.svg`)} alt="" />`;

const COLUMNS = [..."ABCDEFG"];
const ROWS = [..."12345"].map((row) => COLUMNS.map((column) => column + row));
const placeOf = (square) => [COLUMNS.indexOf(square[0]), square[1] - 1];

function Square({ view, square, points, plant }) {
  const [flower, seat] = [view.meadow[square], view.owners[square]];
  const owner = useTable().table.seats.find((player) => player.seat === seat);
  if (points) {
    const label = t("board.plant", { square, points });
    return html`<${Button} label=${label} onClick=${() => plant(square)}>+${points}<//>`;
  }
  if (!flower) return html`<div aria-hidden="true"><small>${square}</small></div>`;
  const label = `${square}, ${t(`word.${flower}`)}, ${owner ? owner.name : t("board.wild")}`;
  const hasScored = owner && !plant && view.flight.indexOf(square) > 0;
  // With a new key, a flower pops again when it changes hands.
  return html`
    <div key=${seat} class="bee-flower pop ${owner ? "bee-owned" : ""}" role="img"
      aria-label=${label} style=${owner && { color: colourOf(owner.colour) }}>
      <img src=${file(`${flower}.svg`)} alt="" />
      ${owner && html`<${Token} seat=${seat} />`}
      ${hasScored && html`<b class="badge">+1</b>`}
    </div>`;
}

/** The board of the TV and of the phones. `offers` has the points of each square to tap. */
function Meadow({ view, offers = {}, plant }) {
  const bee = view.flight[view.flight.length - 1];
  const [x, y] = placeOf(bee);
  const draw = (square) =>
    html`<${Square} ...${{ view, square, plant }} points=${offers[square]} />`;
  return html`<div class="bee-meadow">
    ${ROWS.map((row) => row.map(draw))}
    <svg class="bee-trail" viewBox="-.5 -.5 7 5" preserveAspectRatio="none" aria-hidden="true">
      <polyline points=${view.flight.map(placeOf).join(" ")} />
    </svg>
    <img class="bee-herself" src=${file("bee.svg")} alt=${t("board.bee", { square: bee })}
      style=${{ transform: `translate(${x * 100}%, ${y * 100}%)` }} />
  </div>`;
}

function Controller({ view, hand, send }) {
  const [picked = 0, pick] = useStateFor(hand.seeds.join());
  const action = hand.actions.find(({ command }) => command.flower === hand.seeds[picked]);
  const plant = (square) => send({ ...action.command, square });
  const draw = (flower, at) => html`
    <${Button} repeatable aria-pressed=${at === picked} onClick=${() => pick(at)}>
      ${picture(flower)}<small>${t(`word.${flower}`)}</small>
    <//>`;
  return html`
    <div class="bee-seeds">
      <p>${t(action ? "board.choose" : "board.wait")}</p>
      ${hand.seeds.map(draw)}
    </div>
    <${Meadow} view=${view} offers=${action ? action.preview : {}} plant=${plant} />`;
}

export const game = {
  Stage: Meadow,
  Column: Meadow,
  Controller,
  // The board changes with the first event of a move, and the turn only after the last.
  step(view, _event, { meadow, owners, flight, points }) {
    return { ...view, meadow, owners, flight, points };
  },
  cue: ({ type }) => (type === "planted" ? { ms: 1400, sound: file("buzz.wav") } : undefined),
};

export const card = {
  Art: () => html`<svg viewBox="0 0 200 100" aria-hidden="true">
    <path d="M0 0h200v100H0z" fill="var(--sky)" />
    <path d="M0 70q50-24 100-6t100-8v44H0z" fill="#9bdc7c" />
    <path d="M24 40Q60-4 124 22" fill="none" stroke="var(--ink)" stroke-dasharray="4" />
    ${["tulip", "daisy", "bluebell", "clover"].map(
      (name, at) =>
        html`<image href=${file(`${name}.svg`)} x=${6 + 48 * at} y="50" width="44" height="44" />`,
    )}
    <image href=${file("bee.svg")} x="124" y="2" width="44" height="44" />
  </svg>`,
};

const TOUR = { plant: "tulip", win: "daisy", score: "bee", seeds: "clover" };
export const guide = {
  steps: () =>
    Object.entries(TOUR).map(([id, drawing]) => ({
      title: t(`rules.${id}.title`),
      text: t(`rules.${id}.text`),
      picture: picture(drawing),
    })),
};
