import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { muted } from "../../kit/settings";
import { useSignal } from "../../kit/useSignal";
import { Reader } from "./Reader";
import { useVoice } from "./voice";
import "./speech.css";

/** As a screen reader would have it, so that dice are read by their faces. */
function wordsOf(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.getAttribute("aria-hidden")) return "";
  return node.getAttribute("aria-label") ?? Array.from(node.childNodes, wordsOf).join("");
}

/** A reader that stops with its component. There is none without a voice, or while muted. */
export function useReader(): Reader | undefined {
  const voice = useVoice();
  const isMuted = useSignal(muted);
  const reader = useMemo(
    () => (voice && !isMuted ? new Reader(voice) : undefined),
    [voice, isMuted],
  );
  useLayoutEffect(() => () => reader?.stop(), [reader]);
  return reader;
}

/** A sentence is made of elements, so it is drawn out of sight to be read once. */
export function Utterance({ reader, children }: { reader: Reader; children: ComponentChildren }) {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const words = wordsOf(line.current as Node).replace(/[\u2068\u2069]/g, "");
    if (words.trim()) reader.say(words.trim());
  }, []);
  return <p ref={line}>{children}</p>;
}
