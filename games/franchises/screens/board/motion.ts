import { useEffect } from "preact/hooks";
import { play } from "tablee-kit";
import type { TownBeat } from "../scene";
import { totalOf } from "../wire";

const TUMBLE_MS = 500;
const STEP_MS = 110;

const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function rollMs(steps: number): number {
  return prefersStillness() ? STEP_MS : TUMBLE_MS + steps * STEP_MS;
}

export interface Walk {
  steps: number;
  /** The pawn waits for the dice to settle. */
  delay: number;
  duration: number;
}

/** A roll's beat, shared between its dice and its pawn however much a backlog has cut it. */
export function walkOf(beat?: TownBeat): Walk | undefined {
  if (beat?.event.type !== "roll" || prefersStillness()) return undefined;
  const steps = totalOf(beat.event);
  const delay = (beat.ms * TUMBLE_MS) / rollMs(steps);
  return { steps, delay, duration: beat.ms - delay };
}

export function useFootsteps(beat?: TownBeat): void {
  useEffect(() => {
    const walk = walkOf(beat);
    if (!walk) return;
    const timers = Array.from({ length: walk.steps }, (_, index) =>
      setTimeout(() => play("step"), walk.delay + (index * walk.duration) / walk.steps),
    );
    return () => timers.forEach(clearTimeout);
  }, [beat]);
}
