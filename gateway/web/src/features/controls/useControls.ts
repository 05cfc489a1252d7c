import { type Controls, controlsOf } from "../../core/controls";
import type { Seat } from "../../core/protocol";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

export function useControls(seat: Seat): Controls | undefined {
  const sitting = useSitting();
  return controlsOf(sitting, useSignal(sitting.playback.played), seat);
}
