/**
 * Keeps a page right while the browser translates it.
 *
 * A translator puts nodes of its own in the place of Preact's, which goes on changing the old ones
 * unseen. So when what a translated element says has changed, it gets Preact's nodes back, and the
 * translator takes them for new text. Other elements keep their translation, and do not flicker.
 */
import { options, type VNode } from "preact";

/** A drawn VNode, with the names that Preact's builds keep for its DOM node and its children. */
interface Drawn {
  type: VNode["type"] | null;
  props: unknown;
  __e: Node;
  __k?: (Drawn | null)[];
}

const drawings = new WeakMap<Node, Drawn>();
/** What each translated element held when the translator came. */
const translated = new Map<Node, { nodes: Node[]; words: string }>();

const isText = (drawn: Drawn) => drawn.type === null;

/** The text and elements directly inside, whatever components lie between. */
function parts(drawn: Drawn): Drawn[] {
  return (drawn.__k ?? []).flatMap((child) => {
    if (!child) return [];
    return typeof child.type === "function" ? parts(child) : [child];
  });
}

function words(drawn: Drawn): string {
  return isText(drawn) ? String(drawn.props) : parts(drawn).map(words).join("");
}

function noteIfTranslated(element: Node | null): void {
  const drawn = element?.isConnected && drawings.get(element);
  if (!drawn || translated.has(element)) return;
  const own = parts(drawn);
  const isIntact = (part: Drawn) =>
    part.__e.parentNode === element && (!isText(part) || part.__e.nodeValue === words(part));
  if (own.every(isIntact)) return;
  translated.set(element, { nodes: own.map((part) => part.__e), words: words(drawn) });
}

/** Moves no node that is in its place, which would lose the focus. */
function restore(element: Node, own: Drawn[]): void {
  for (const child of [...element.childNodes]) {
    if (!own.some((part) => part.__e === child)) child.remove();
  }
  own.forEach((part, index) => {
    if (isText(part)) part.__e.nodeValue = words(part);
    const occupant = element.childNodes[index] ?? null;
    if (occupant !== part.__e) element.insertBefore(part.__e, occupant);
  });
}

function restoreChanged(): void {
  for (const [element, was] of translated) {
    const drawn = drawings.get(element) as Drawn;
    const own = parts(drawn);
    const hasSameNodes =
      own.length === was.nodes.length && own.every((part, index) => part.__e === was.nodes[index]);
    if (element.isConnected && hasSameNodes && words(drawn) === was.words) continue;
    if (element.isConnected) restore(element, own);
    translated.delete(element);
  }
}

export function followTranslators(root: Element): void {
  let isDue = false;
  const { diffed } = options;
  options.diffed = (vnode) => {
    diffed?.(vnode);
    const drawn = vnode as unknown as Drawn;
    if (typeof drawn.type === "string") drawings.set(drawn.__e, drawn);
    if (isDue || !translated.size) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      restoreChanged();
    });
  };
  new MutationObserver((changes) => {
    for (const { type, target } of changes) {
      noteIfTranslated(type === "characterData" ? target.parentNode : target);
    }
  }).observe(root, { subtree: true, childList: true, characterData: true });
}
