/** Tracebacks: the author's lines first, the innermost on top. */
import { byId, counted, element, hasChanged } from "./dom.js";

const place = (frame) =>
  element(
    "p.place",
    element("b", `${frame.file}:${frame.line}`),
    frame.function && ` in ${frame.function}`,
  );

function authorsFrame(frame, index) {
  const code = index === 0 ? frame.code : frame.code.filter(([line]) => line === frame.line);
  const written = code.filter(([, text]) => text.trim());
  const indent = Math.min(...written.map(([, text]) => text.search(/\S/)));
  const lines = code.map(([line, text]) =>
    element(line === frame.line ? "mark" : "span", element("i", `${line}`), text.slice(indent)),
  );
  const variables = Object.entries(frame.variables).map(([name, value]) =>
    element("p", element("b", name), ` = ${value}`),
  );
  return [
    place(frame),
    element("pre", lines),
    variables.length && element("details", element("summary", "Variables"), variables),
  ];
}

export function traceback({ message, authors_frames = [], other_frames = [], cause }) {
  const others = element(
    "details",
    element("summary", `${counted(other_frames.length, "frame")} outside your game`),
    other_frames.map(place),
  );
  others.open = authors_frames.length === 0;
  return element(
    "div.traceback",
    element("p.message", message),
    authors_frames.flatMap(authorsFrame),
    other_frames.length && others,
    cause && element("details", element("summary", `Caused by ${cause.message}`), traceback(cause)),
  );
}

/** The faults that belong to no move. */
export function drawFaults({ load_fault, troubles, rulebook }) {
  const area = byId("faults");
  if (!hasChanged(area, load_fault, troubles)) return;
  const loading = rulebook
    ? "This save does not load. The screens still play the one before."
    : "The game does not load.";
  const faults = [
    ...(load_fault ? [[loading, load_fault]] : []),
    ...troubles.map(({ places, fault }) => [places.join(" "), fault]),
  ];
  area.replaceChildren(
    ...faults.map(([where, fault]) =>
      element("section.fault", element("h2", where), traceback(fault)),
    ),
  );
}
