/**
 * A hint explains the yellow button, and has no move of its own. It shows that very button again,
 * so the price, the small print and any confirmation are the button's.
 */
import { useEffect, useState } from "preact/hooks";
import type { Hint, HintFrame, Seat } from "../../core/protocol";
import { retryDelay } from "../../core/retry";
import { awaited } from "../../core/seats";
import { Button, type MainMove, mainMoves } from "../../kit/Button";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { useMoney, useScene, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { loadHintWords } from "../catalogue/catalogue";
import { useGuide } from "./useGuide";

/** The hint for the table as it stands. It waits for the scene, so that it gives no roll away. */
function useHint(seat: Seat, isDue: boolean) {
  const { version, view, quotes, previews } = useSitting();
  const mayAsk = useScene().view === view && isDue;
  const [known, setKnown] = useState<HintFrame & { seat: Seat }>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!mayAsk) return;
    let isWanted = true;
    let retry: number | undefined;
    void previews.hint(seat).then((answer) => {
      if (!isWanted) return;
      if (answer) setKnown({ ...answer, seat });
      else retry = setTimeout(() => setFailures(failures + 1), retryDelay(failures + 1));
    });
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [seat, version, quotes, mayAsk, failures]);
  const isCurrent = known?.version === version && known.seat === seat;
  return { hint: isCurrent ? known.hint : undefined, hasFailed: failures > 0 };
}

interface Explanation {
  /** The yellow button. Like the hint and its rule, it is absent until the server has answered. */
  button?: MainMove;
  hint?: Hint;
  rule?: string;
  hasFailed: boolean;
}

/** Nothing, unless the seat is asked something and the hint's move is yellow on this screen. */
export function useExplanation(seat: Seat): Explanation | undefined {
  const { game, view } = useSitting();
  const guide = useGuide();
  const buttons = useSignal(mainMoves);
  const isDue = buttons.length > 0 && awaited(game, view).includes(seat);
  const { hint, hasFailed } = useHint(seat, isDue);
  if (!isDue) return undefined;
  if (!hint) return { hasFailed };
  const button = buttons.find((one) => one["data-command"] === hint.command.type);
  return button && { button, hint, hasFailed, rule: guide?.ruleBehind?.(hint, seat, view) };
}

export function Why({ button, hint, rule, hasFailed, onPlay }: Explanation & { onPlay(): void }) {
  const { table, view } = useSitting();
  const guide = useGuide();
  const money = useMoney();
  const meanwhile = <p>{t(hasFailed ? "hint.unanswered" : "hint.thinking")}</p>;
  return (
    <>
      <div class="hint" role="status">
        <h3>{t("hint.title")}</h3>
        <Loaded from={loadHintWords} of={table.game} meanwhile={meanwhile}>
          {(inWords) => (hint ? <p>{inWords(hint, money)}</p> : meanwhile)}
        </Loaded>
        {rule && <p data-rule={rule}>{guide?.rule?.(rule, view, table.options, money)}</p>}
      </div>
      {button && (
        <Button
          kind="primary"
          icon={button.icon}
          aside={button.aside}
          smallPrint={button.smallPrint}
          disabled={button.disabled}
          onClick={() => {
            onPlay();
            button.onClick?.();
          }}
        >
          {button.children}
        </Button>
      )}
    </>
  );
}
