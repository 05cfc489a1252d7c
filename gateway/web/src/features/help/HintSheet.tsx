/** What would you do? The hard bot's move, its reason, and a button to play it. */
import { Bot, Check, EyeOff } from "lucide";
import { useEffect, useState } from "preact/hooks";
import type { HintFrame, Seat } from "../../core/protocol";
import { retryDelay } from "../../core/retry";
import { Button } from "../../kit/Button";
import type { HintWords } from "../../kit/game";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { Sheet } from "../../kit/Sheet";
import { useMoney, useScene, useSitting } from "../../kit/sitting";
import { loadHintWords } from "../catalogue/catalogue";
import "./hint.css";

/** The hint for the table as it stands. It waits for the scene, so that it gives no roll away. */
function useHint(seat: Seat) {
  const { version, view, quotes, previews } = useSitting();
  const isCaughtUp = useScene().view === view;
  const [known, setKnown] = useState<HintFrame & { view: typeof view }>();
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!isCaughtUp) return;
    let isWanted = true;
    let retry: number | undefined;
    void previews.hint(seat).then((answer) => {
      if (!isWanted) return;
      if (answer) setKnown({ ...answer, view });
      else retry = setTimeout(() => setFailures(failures + 1), retryDelay(failures + 1));
    });
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [seat, version, quotes, isCaughtUp, failures]);
  return { known, isCurrent: known?.version === version, hasFailed: failures > 0 };
}

interface Props {
  seat: Seat;
  onClose(): void;
}

function Answer({ seat, onClose, inWords }: Props & { inWords: HintWords }) {
  const { move } = useSitting();
  const money = useMoney();
  const { known, isCurrent, hasFailed } = useHint(seat);
  const words = known && isCurrent && inWords(known.hint, known.view, seat, money);
  return (
    <>
      <div class="hint" role="status">
        <Icon of={Bot} />
        {words ? (
          <h3>{words.move}</h3>
        ) : (
          <p>{t(hasFailed ? "hint.unanswered" : "hint.thinking")}</p>
        )}
        {words && <p>{words.reason}</p>}
      </div>
      <small class="soft">{t("hint.note")}</small>
      <Button
        kind="primary"
        icon={Check}
        disabled={!isCurrent}
        onClick={() => {
          if (known) void move(seat, known.hint.command);
          onClose();
        }}
      >
        {t("hint.play")}
      </Button>
    </>
  );
}

export default function HintSheet(props: Props) {
  const { table, mine } = useSitting();
  // A hint may rest on a tip, or name the amount of a bid.
  const [isAlone, setAlone] = useState(mine.length === 1);
  return (
    <Sheet title={t("hint.ask")} onClose={props.onClose}>
      {isAlone ? (
        <Loaded from={loadHintWords} of={table.game} meanwhile={<p>{t("hint.thinking")}</p>}>
          {(inWords) => <Answer {...props} inWords={inWords} />}
        </Loaded>
      ) : (
        <>
          <p>{t("pass.note")}</p>
          <Button kind="primary" icon={EyeOff} onClick={() => setAlone(true)}>
            {t("pass.ready")}
          </Button>
        </>
      )}
    </Sheet>
  );
}
