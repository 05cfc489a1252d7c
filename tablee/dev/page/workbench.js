/** Draws each report that the workbench sends. The page keeps nothing that a reload would lose. */
import { drawChoice } from "./choice.js";
import { drawControls } from "./controls.js";
import { byId, counted } from "./dom.js";
import { drawFaults } from "./faults.js";
import { drawInspector } from "./inspector.js";
import { drawMoves } from "./moves.js";
import { drawScreens } from "./screens.js";

const REDIAL_MS = 500;
const saved = byId("saved");

function aboutSave({ folder, saved: { files, took_ms }, load_fault, last, moves, moves_from }) {
  if (!files.length) return ["", `Save a file in ${folder} to reload`];
  const names = files.length > 2 ? counted(files.length, "file") : files.join(" and ");
  if (took_ms === null) return ["busy", `Loading ${names}…`];
  if (load_fault) return ["bad", `Could not load ${names}`];
  if (last < 0) return ["bad", `Loaded ${names}: the start fails`];
  if (last < moves_from + moves.length - 1)
    return ["bad", `Loaded ${names}: move ${last + 1} fails`];
  return ["good", `Loaded ${names} and replayed in ${took_ms} ms`];
}

function draw(status) {
  const game = status.rulebook?.game ?? "";
  byId("game").textContent = game;
  document.title = `${game} · Tablée workbench`;
  [saved.className, saved.textContent] = aboutSave(status);
  saved.title = status.folder;
  byId("language").onchange = () => drawScreens(status);
  for (const part of [drawFaults, drawScreens, drawChoice, drawControls, drawMoves, drawInspector])
    part(status);
}

function listen() {
  const socket = new WebSocket(new URL("status", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => draw(JSON.parse(data));
  socket.onclose = () => {
    [saved.className, saved.textContent] = ["bad", "tablee dev has stopped. Waiting for it…"];
    setTimeout(listen, REDIAL_MS);
  };
}

listen();
