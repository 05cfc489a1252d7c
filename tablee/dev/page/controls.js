/** Stepping back and forth, the bots, and the branches that were left. */
import { byId, counted, hasChanged, order } from "./dom.js";

const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  ArrowRight: "forward",
  End: "last",
  b: "one-move",
  p: "play",
};
const slider = byId("slider");
let status;
/** The step last asked for, while the workbench is on its way there. */
let heading;

/** Dragging the slider asks for more steps than can be shown, so only the latest is sent. */
async function go(step) {
  const isGoing = heading !== undefined;
  heading = Math.max(0, Math.min(step, status.last));
  if (isGoing) return;
  for (let sent; sent !== heading; ) {
    sent = heading;
    await order("go", { step: sent });
  }
  status.shown = heading;
  heading = undefined;
}

function bots() {
  const but = byId("but").value;
  return { style: byId("style").value, but: but ? [Number(but)] : [] };
}

const playOn = () => order("bots", { ...bots(), pause_ms: Number(byId("pause").value) });

byId("first").onclick = () => go(0);
byId("back").onclick = () => go((heading ?? status.shown) - 1);
byId("forward").onclick = () => go((heading ?? status.shown) + 1);
byId("last").onclick = () => go(status.last);
slider.oninput = () => go(slider.valueAsNumber);
byId("one-move").onclick = () => order("bots", { ...bots(), but: [] });
byId("play").onclick = () => (status.bots_play ? order("stop") : playOn());
for (const id of ["style", "pause", "but"]) byId(id).onchange = () => status.bots_play && playOn();
byId("branches").onchange = ({ target }) => {
  order("return", { branch: Number(target.value) });
  target.value = "";
};

addEventListener("keydown", (event) => {
  const isTaken =
    event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey;
  if (isTaken || !Object.hasOwn(KEYS, event.key)) return;
  event.preventDefault();
  byId(KEYS[event.key]).click();
});

function position({ shown, last, is_over }) {
  if (last < 0) return "";
  if (shown < last) return `Step ${shown} of ${last}. A move from here starts a branch.`;
  return `Step ${shown} of ${last}${is_over ? ". The game is over." : ""}`;
}

export function drawControls(latest) {
  status = latest;
  const { shown, last, is_over, bots_play, players, branches } = status;
  slider.max = Math.max(0, last);
  if (heading === undefined) slider.value = shown;
  for (const id of ["first", "back"]) byId(id).disabled = shown <= 0;
  for (const id of ["forward", "last"]) byId(id).disabled = shown >= last;
  for (const id of ["one-move", "play"]) byId(id).disabled = is_over || last < 0;
  byId("play").textContent = bots_play ? "Stop the bots" : "Bots play on";
  byId("position").textContent = position(status);

  const but = byId("but");
  if (
    hasChanged(
      but,
      players.map(({ name }) => name),
    )
  ) {
    const others = players.map(({ name, seat }) => new Option(`not ${name}`, seat));
    but.replaceChildren(new Option("all seats", ""), ...others);
  }
  const menu = byId("branches");
  menu.hidden = branches.length === 0;
  if (hasChanged(menu, branches)) {
    const left = branches.map(
      ({ seed, moves }, index) => new Option(`Seed ${seed}, ${counted(moves, "move")}`, index),
    );
    menu.replaceChildren(new Option(`Go back to… (${left.length})`, ""), ...left);
  }
}
