/** The TV and the phones: the real pages, each in a frame that stands for a device. */
import { byId, element, hasChanged, nameOf, order } from "./dom.js";

const TV = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 640 };
// A TV's text is made to be read from afar, so it can shrink further than a phone's.
const TV_TO_PHONE = 0.62;
const GAP = 14;
const CAPTION = 28;
const KEY = "tablee.1.";

const area = byId("screens");
/** What each device remembers, such as large text. It outlasts a save. */
const storages = new Map();
/** The one that is shown alone, if any. */
let enlarged;

function storageOf(name, ticket, code) {
  if (!storages.has(name)) storages.set(name, new Map([[`${KEY}lessons`, "false"]]));
  const items = storages.get(name);
  items.set(`${KEY}tickets`, JSON.stringify({ [code]: ticket }));
  items.set(`${KEY}language`, JSON.stringify(byId("language").value));
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
  };
}

/** An error from a frame is not an `Error` of this page, so it is known by its stack. */
function describe(part) {
  if (!part?.stack) return String(part);
  return part.stack.includes(part.message) ? part.stack : `${part}\n${part.stack}`;
}

function screen(name, size, caption, ticket, { code, rulebook }) {
  const frame = Object.assign(element("iframe"), size, { title: name });
  frame.device = {
    storage: storageOf(name, ticket, code),
    script: rulebook.screens && `/${rulebook.files}screens/main.js`,
    report(parts, place) {
      const told = parts.map(describe).join(" ");
      const message = place && !told.includes(place) ? `${told}\n    at ${place}` : told;
      order("trouble", { message });
    },
  };
  frame.src = `/${ticket.screen}/${code}`;
  const zoom = element("button.zoom");
  zoom.onclick = () => {
    enlarged = enlarged === name ? undefined : name;
    fit();
  };
  const figure = element("figure", element("figcaption", caption, zoom), element("div", frame));
  return Object.assign(figure, { name, size, frame, zoom });
}

export function drawScreens(status) {
  const { screens, players, tv_token, awaited, last } = status;
  const seated = last < 0 ? [] : players;
  if (hasChanged(area, screens, seated.length, byId("language").value)) {
    const tv = () =>
      screen("the TV", TV, "TV", { screen: "tv", host: tv_token, seats: {} }, status);
    const phones = seated.map((player) => {
      const ticket = { screen: "join", seats: { [player.seat]: player.token } };
      const caption = [nameOf(player), element("small", `seat ${player.seat}`)];
      return screen(`${player.name}'s phone`, PHONE, caption, ticket, status);
    });
    area.replaceChildren(...(last < 0 ? [] : [tv(), element("div.phones", phones)]));
    fit();
  }
  area.querySelectorAll(".phones figure").forEach((phone, seat) => {
    phone.classList.toggle("awaited", awaited.includes(seat));
  });
}

/** The phones beside the TV or under it, in one row or more: whichever makes them largest. */
function bestLayout(count, width, height) {
  const layouts = [];
  for (let rows = 1; rows <= count; rows++) {
    const columns = Math.ceil(count / rows);
    const across = width - GAP * (columns - 1);
    const down = height - CAPTION * rows - GAP * (rows - 1);
    const [wide, tall] = [PHONE.width * columns, PHONE.height * rows];
    const beside = Math.min(1, (across - GAP) / (wide + TV.width * TV_TO_PHONE), down / tall);
    const left = down - CAPTION - GAP;
    const under = Math.min(1, across / wide, left / (tall + TV.height * TV_TO_PHONE));
    const tv = (w, h) => Math.min(w / TV.width, h / TV.height);
    layouts.push(
      { columns, phone: beside, tv: tv(across - GAP - wide * beside, height - CAPTION) },
      { columns, phone: under, tv: tv(width, left - tall * under), isUnder: true },
    );
  }
  return layouts.reduce((best, one) => (one.phone > best.phone ? one : best));
}

function fit() {
  const figures = [...area.querySelectorAll("figure")];
  if (figures.length < 2) return;
  const { clientWidth: width, clientHeight: height } = area;
  const { columns, phone, tv, isUnder } = bestLayout(figures.length - 1, width, height);
  const alone = figures.find(({ name }) => name === enlarged);
  area.classList.toggle("under", !!isUnder);
  area.classList.toggle("alone", !!alone);
  area.style.setProperty("--columns", alone ? 1 : columns);
  for (const figure of figures) {
    const { size, zoom, name } = figure;
    const whole = Math.min(width / size.width, (height - CAPTION) / size.height);
    const scale = figure === alone ? whole : size === TV ? tv : phone;
    figure.hidden = !!alone && figure !== alone;
    figure.style.setProperty("--width", `${Math.floor(size.width * scale)}px`);
    figure.style.setProperty("--height", `${Math.floor(size.height * scale)}px`);
    figure.frame.style.transform = `scale(${scale})`;
    zoom.textContent = alone ? "Show all" : "⤢";
    zoom.ariaLabel = zoom.title = alone ? "Show all" : `Enlarge ${name}`;
  }
}

new ResizeObserver(fit).observe(area);
