import { Bot, Dices, Shuffle } from "lucide";
import { useState } from "preact/hooks";
import { isFull, seated } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { WhoBegins } from "./WhoBegins";
import "./tools.css";

const ChangeGame = onDemand(() => import("../options/ChangeGame"));

/** With `question`, the game asks who begins. */
export default function Tools({ question }: { question?: string }) {
  const { table, manage } = useSitting();
  const [isChanging, setChanging] = useState(false);
  const close = () => setChanging(false);
  return (
    <>
      {question && <WhoBegins question={question} />}
      <div class="lobby-tools">
        {(["easy", "hard"] as const).map((level) => (
          <Button
            key={level}
            icon={Bot}
            data-bot={level}
            disabled={isFull(table)}
            onClick={() => manage({ type: "add_bot", level })}
          >
            {t(`bot.add_${level}`)}
          </Button>
        ))}
        <Button
          icon={Shuffle}
          disabled={seated(table).length < 2}
          onClick={() => manage({ type: "shuffle" })}
        >
          {t("order.shuffle")}
        </Button>
        <Button icon={Dices} onClick={() => setChanging(true)}>
          {t("lobby.change")}
        </Button>
      </div>
      {isChanging && (
        <Sheet wide class="picker" title={t("lobby.change")} onClose={close}>
          <ChangeGame onDone={close} />
        </Sheet>
      )}
    </>
  );
}
