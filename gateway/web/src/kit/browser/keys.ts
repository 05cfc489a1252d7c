/** Play by keyboard, or by a TV remote's arrow keys. */

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const CONTROLS = "a[href], button:enabled, input, select, summary, [tabindex='0']";
const OFF_AXIS_PENALTY = 3;

function controls(selector = CONTROLS): HTMLElement[] {
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const all = [...scope.querySelectorAll<HTMLElement>(selector)];
  return all.filter((control) => control.getClientRects().length > 0);
}

const likeliest = () => controls(".button.primary:not(:disabled)")[0];

function neighbour(from: Element, [x, y]: [number, number]): HTMLElement | undefined {
  const a = from.getBoundingClientRect();
  const distance = (control: Element) => {
    const b = control.getBoundingClientRect();
    const gapX = Math.max(b.left - a.right, a.left - b.right);
    const gapY = Math.max(b.top - a.bottom, a.top - b.bottom);
    const [along, across] = x ? [gapX, gapY] : [gapY, gapX];
    const isAhead = along > -2 && x * (b.x - a.x) + y * (b.y - a.y) > 0;
    return isAhead ? along + OFF_AXIS_PENALTY * Math.max(0, across) : Infinity;
  };
  return controls()
    .filter((control) => distance(control) < Infinity)
    .sort((one, other) => distance(one) - distance(other))[0];
}

function needsArrow(element: Element, [x, y]: [number, number]): boolean {
  if (element instanceof HTMLSelectElement) return true;
  if (element instanceof HTMLInputElement) return x !== 0 && element.value !== "";
  const room = element.scrollHeight - element.clientHeight - element.scrollTop;
  const scrolls = getComputedStyle(element).overflowY === "auto";
  return scrolls && (y > 0 ? room > 1 : y < 0 && element.scrollTop > 0);
}

function followArrow(event: KeyboardEvent): void {
  const arrow = ARROWS[event.key];
  const from = document.activeElement ?? document.body;
  if (!arrow || event.altKey || event.metaKey || needsArrow(from, arrow)) return;
  const to = from === document.body ? (likeliest() ?? controls()[0]) : neighbour(from, arrow);
  if (!to) return;
  event.preventDefault();
  to.focus();
}

export function listenToKeys(): void {
  let byKeyboard = false;
  addEventListener("pointerdown", () => {
    byKeyboard = false;
  });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    followArrow(event);
  });
  // A move redraws the button that had the focus: hand it to the next likely action.
  new MutationObserver(() => {
    if (byKeyboard && document.activeElement === document.body) likeliest()?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
