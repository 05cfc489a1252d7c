/** The form that begins a new game: its seed, its seats and its options. */
import { byId, element, hasChanged, order } from "./dom.js";

const form = byId("choice");
const panel = byId("options");
/** For each option, its declaration and a function that reads its field. */
let fields = [];

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const input = (attributes) => Object.assign(element("input"), attributes);

function field(option, value) {
  if (option.type === "switch") {
    const box = input({ type: "checkbox", checked: value });
    return [box, () => box.checked];
  }
  if (option.type === "choice") {
    const menu = element(
      "select",
      option.values.map((one) => new Option(one, one, false, one === value)),
    );
    return [menu, () => option.values[menu.selectedIndex]];
  }
  if (option.type === "integer") {
    const number = input({
      type: "number",
      min: option.min,
      max: option.max,
      required: true,
      value,
    });
    return [number, () => number.valueAsNumber];
  }
  const seats = input({ value: `${value}`, pattern: "[0-9, ]*", placeholder: "seats, as in 0, 2" });
  return [seats, () => (seats.value.match(/\d+/g) ?? []).map(Number)];
}

export function drawChoice({ rulebook, choice, players }) {
  form.hidden = !rulebook;
  if (!rulebook) return;
  const { min_seats, max_seats, options } = rulebook;
  if (!hasChanged(form, min_seats, max_seats, options, choice, players.length)) return;
  form.seed.value = choice.seed;
  const counts = Array.from({ length: max_seats - min_seats + 1 }, (_, index) => min_seats + index);
  form.seats.replaceChildren(
    ...counts.map((one) => new Option(one, one, false, one === players.length)),
  );
  fields = options.map((option) => [
    option,
    ...field(option, choice.options[option.name] ?? option.default),
  ]);
  panel.lastElementChild.replaceChildren(
    ...fields.map(([{ name }, control]) => element("label", name, control)),
  );
  const changed = Object.keys(choice.options).length;
  panel.firstElementChild.textContent = changed ? `Options (${changed} changed)` : "Options";
}

form.onsubmit = (event) => {
  event.preventDefault();
  const changed = fields.filter(([option, , read]) => !same(read(), option.default));
  const options = Object.fromEntries(changed.map(([{ name }, , read]) => [name, read()]));
  panel.open = false;
  order("begin", {
    choice: { seed: form.seed.valueAsNumber, seats: Number(form.seats.value), options },
  });
};
// A browser cannot point at a wrong field that is out of sight.
panel.addEventListener("invalid", () => Object.assign(panel, { open: true }), true);
