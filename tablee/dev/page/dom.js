/** What every part of the page uses. A string is always shown as text. */

export const byId = (id) => document.getElementById(id);

/** `element("p.note", "Words", child)`. A child that is false or missing is left out. */
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  made.append(...children.flat(2).filter(Boolean));
  return made;
}

/** Whether a part must be drawn again: drawing it for nothing would lose focus and selection. */
export function hasChanged(part, ...shown) {
  const text = JSON.stringify(shown);
  const isNew = part.drawnFrom !== text;
  part.drawnFrom = text;
  return isNew;
}

export function nameOf({ name, colour }) {
  return element(`span.player.colour-${colour}`, name);
}

export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Asks something of the workbench, and shows why if it says no. */
export async function order(type, fields = {}) {
  const body = JSON.stringify({ type, ...fields });
  const response = await fetch("orders", { method: "POST", body }).catch(() => {});
  const refusal = response?.ok ? {} : await response?.json();
  byId("refusal").textContent = refusal ? (refusal.message ?? "") : "The workbench has stopped.";
}
