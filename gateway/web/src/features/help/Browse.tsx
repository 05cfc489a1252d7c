import { ChevronLeft, ChevronRight, X } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isWanted } from "../../core/seats";
import { Button } from "../../kit/Button";
import { useBackToClose } from "../../kit/browser/back";
import { t } from "../../kit/language";
import { useScene, useSitting } from "../../kit/sitting";

/** The tour has the controls' place, and gives it back when play comes to one of their seats. */
function useCloseWhenDue(close: () => void): void {
  const { game, table, mine } = useSitting();
  const { view } = useScene();
  const due = mine.filter((seat) => isWanted(game, table, view, seat)).join();
  const before = useRef(due);
  useLayoutEffect(() => {
    if (due && due !== before.current) close();
    before.current = due;
  }, [due]);
  useLayoutEffect(() => close, []);
}

interface Props {
  index: number;
  count: number;
  describedBy: string;
  onTurn(index: number): void;
}

/** The buttons of a tour that was opened again, and goes at its reader's pace. */
export function Browse({ index, count, describedBy, onTurn }: Props) {
  const { setOnDevice } = useSitting();
  const close = () => setOnDevice({ isTourReopened: false });
  useCloseWhenDue(close);
  useBackToClose(close);
  const isLast = index >= count - 1;
  return (
    <div class="tour-browse">
      <Button
        repeatable
        icon={ChevronLeft}
        label={t("tour.back")}
        aria-disabled={index === 0}
        onClick={() => onTurn(Math.max(0, index - 1))}
      />
      <Button
        data-next
        icon={isLast ? undefined : ChevronRight}
        aria-describedby={describedBy}
        onClick={() => (isLast ? close() : onTurn(index + 1))}
      >
        {t(isLast ? "tour.done" : "tour.next")}
      </Button>
      <Button icon={X} label={t("tour.close")} onClick={close} />
    </div>
  );
}
