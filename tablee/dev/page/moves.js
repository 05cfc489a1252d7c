/** The list of moves. A move that fails has its traceback beside it. */
import { byId, counted, element, nameOf, order } from "./dom.js";
import { traceback } from "./faults.js";

const list = byId("moves");
let drawn = {};

function describe({ seat, command, signal, bot }, players) {
  const { type, ...fields } = command ?? {};
  const values = Object.entries(fields).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return [
    players[seat] && nameOf(players[seat]),
    element("b", type ?? signal ?? "move"),
    element("span.values", values.join(" ")),
    (bot || (type && signal)) && element("small", bot ? "bot" : "timed out"),
  ];
}

function row(move, step, { players }) {
  const { entry, faults = [], printed, verdict } = move;
  const button = element("button", element("i", `${step}`), describe(entry, players));
  button.onclick = () => order("go", { step });
  button.title = JSON.stringify(entry.command ?? entry.signal) ?? "";
  const title = `${step === 0 ? "The start" : `Move ${step}`} ${verdict}.`;
  return element(
    "li",
    button,
    printed && element("pre.printed", printed),
    faults.length &&
      element("div.fault", element("h2", title), faults.map(traceback), element("p.kept")),
  );
}

export function drawMoves(status) {
  const { moves, moves_from, shown, last } = status;
  while (list.children.length > moves_from) list.lastChild.remove();
  list.append(...moves.map((move, index) => row(move, moves_from + index, status)));
  const rows = list.children;
  for (const name of ["shown", "failed"]) list.querySelector(`.${name}`)?.classList.remove(name);
  rows[shown]?.classList.add("shown");
  const failed = rows[last + 1];
  failed?.classList.add("failed");
  const kept = failed?.querySelector(".kept");
  const later = rows.length - last - 2;
  const others = later ? `, and then ${counted(later, "later move")}` : "";
  if (kept) kept.textContent = `The next save tries it again${others}.`;
  list.classList.toggle("has-fault", !!failed);
  if (shown !== drawn.shown || failed !== drawn.failed) {
    const target = failed && (shown === last || failed !== drawn.failed) ? failed : rows[shown];
    target?.scrollIntoView({ block: "nearest" });
  }
  drawn = { shown, failed };
}
