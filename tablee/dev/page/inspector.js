/** What is inside the game at the step on show, with what its move changed. */
import { byId, element, hasChanged, nameOf } from "./dom.js";

// A list or an object that is shorter than this fits on its name's line.
const LINE_LENGTH = 44;
const OPEN_LINES = 40;
// A branch that opens to show a change must not bury what comes after it.
const MOST_UNCHANGED = 9;

const tree = byId("tree");
/** By path, the branches that the author has opened or closed. */
const toggled = new Map();
let tab = "State";
let players = [];
let inside;
let wanted;
let isFetching = false;

const isBranch = (value) => typeof value === "object" && value !== null;
const brief = (value) =>
  !isBranch(value)
    ? (JSON.stringify(value) ?? "absent")
    : Array.isArray(value)
      ? `[${value.map(brief).join(", ")}]`
      : `{${Object.entries(value)
          .map(([key, part]) => `${key}: ${brief(part)}`)
          .join(", ")}}`;
const keysOf = (now, before) => [
  ...new Set([now, before].flatMap((one) => (isBranch(one) ? Object.keys(one) : []))),
];
const written = (value) =>
  element(`span.${isBranch(value) ? "short" : typeof value}`, brief(value));

function leaf(name, now, before, hasChanged) {
  return element(
    hasChanged ? "p.changed" : "p",
    element("span.name", name),
    hasChanged &&
      before !== undefined &&
      element(now === undefined ? "del" : "span.before", brief(before)),
    now !== undefined && written(now),
  );
}

function node(name, now, before, path, room) {
  const [text, textBefore] = [brief(now), brief(before)];
  const hasChanged = text !== textBefore;
  if (!isBranch(now) || text.length <= LINE_LENGTH) return leaf(name, now, before, hasChanged);
  const keys = keysOf(now, before);
  const summary = element(
    "summary",
    element("span.name", name),
    element("small", text.slice(0, 80)),
  );
  const branch = element(hasChanged ? "details.has-change" : "details", summary);
  // A closed branch is drawn only when it opens, since a state can be large.
  const fill = (shown) => branch.replaceChildren(summary, ...nodes(now, before, path, room, shown));
  const openWhole = () => {
    toggled.set(path, true);
    fill(keys);
  };
  branch.open = toggled.get(path) ?? (hasChanged || keys.length <= Math.min(room, MOST_UNCHANGED));
  const changed = keys.filter((key) => brief(now[key]) !== brief(before?.[key]));
  if (
    branch.open &&
    !toggled.has(path) &&
    keys.length - changed.length > MOST_UNCHANGED &&
    hasChanged
  ) {
    fill(changed);
    const more = element("button", `${keys.length - changed.length} unchanged`);
    branch.append(Object.assign(more, { onclick: openWhole }));
  } else if (branch.open) fill(keys);
  summary.onclick = () => (branch.open ? void toggled.set(path, false) : openWhole());
  return branch;
}

/** `room` is how many lines they may take between them, unless they have changed. */
function nodes(now, before, path, room = OPEN_LINES, shown = keysOf(now, before)) {
  const share = room / keysOf(now, before).length;
  return shown.map((key) => node(key, now?.[key], before?.[key], `${path}/${key}`, share));
}

function changes(now, before, path) {
  const [text, textBefore] = [brief(now), brief(before)];
  if (text === textBefore) return [];
  const isShortList = Array.isArray(now) && Math.max(text.length, textBefore.length) <= LINE_LENGTH;
  if (!isBranch(now) || !isBranch(before) || isShortList) return [leaf(path, now, before, true)];
  if (Array.isArray(now) && Array.isArray(before) && now.length !== before.length)
    return splice(now, before, path);
  const inner = (key) => (Array.isArray(now) ? `${path}[${key}]` : path ? `${path}.${key}` : key);
  return keysOf(now, before).flatMap((key) => changes(now[key], before[key], inner(key)));
}

/** A card that leaves a pile is one change, although every later card has moved up. */
function splice(now, before, path) {
  const most = Math.min(now.length, before.length);
  let [head, tail] = [0, 0];
  while (head < most && brief(now[head]) === brief(before[head])) head++;
  while (head + tail < most && brief(now.at(-1 - tail)) === brief(before.at(-1 - tail))) tail++;
  const [come, gone] = [now, before].map((list) => list.slice(head, list.length - tail));
  const unlessEmpty = (list) => (list.length ? list : undefined);
  return [leaf(`${path}[${head}…]`, unlessEmpty(come), unlessEmpty(gone), true)];
}

function content() {
  const [now, before] = inside.states;
  if (tab === "State") return nodes(now.state, before.state, tab);
  if (tab === "View") return nodes(now.view, before.view, tab);
  if (tab !== "Move") return nodes(now.seats[tab], before.seats[tab], tab);
  const events = inside.events.map(({ type, ...fields }) => leaf(type, fields));
  const changed = changes(now.state, before.state, "");
  const orNone = (lines) => (lines.length ? lines : [element("p.none", "None")]);
  return [
    element("h2", "Events"),
    ...orNone(events),
    element("h2", "Changes to the state"),
    ...orNone(changed),
  ];
}

function draw() {
  const tabs = [
    ["State", "State", "All that the rules keep, secrets included"],
    ["Move", "Move", "The events of this move, and what it changed"],
    ["View", "View", "What everybody sees"],
    ...players.map((one) => [
      `${one.seat}`,
      nameOf(one),
      `What ${one.name} alone sees, and may do`,
    ]),
  ];
  if (!tabs.some(([id]) => id === tab)) tab = "State";
  const nav = byId("tabs");
  if (hasChanged(nav, players)) {
    const button = ([id, label, title]) =>
      Object.assign(element("button", label), { value: id, title });
    nav.replaceChildren(...tabs.map(button));
  }
  for (const button of nav.children) button.ariaPressed = `${button.value === tab}`;
  tree.replaceChildren(...(inside ? content() : []));
}

byId("tabs").onclick = ({ target }) => {
  tab = target.closest("button")?.value ?? tab;
  draw();
  tree.scrollTop = 0;
};

/** One request at a time, and always for the latest step, however fast the bots play. */
export async function drawInspector(status) {
  players = status.players;
  if (!hasChanged(tree, status.shown, status.screens, status.loads) && !status.moves.length) return;
  wanted = status.shown;
  if (isFetching) return;
  isFetching = true;
  while (wanted !== undefined) {
    const step = wanted;
    wanted = undefined;
    const response = step < 0 ? undefined : await fetch(`steps/${step}`).catch(() => {});
    inside = response?.ok ? await response.json().catch(() => {}) : undefined;
    draw();
  }
  isFetching = false;
}
