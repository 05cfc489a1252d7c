import { Button, type Game, onDemand, translator } from "tablee-kit";
import type { MessageKey, View } from "./wire.generated";
import "./style.css";

const t = translator<MessageKey>("typed");

const game: Partial<Game<View>> = {
  Stage: onDemand(() => import("./Stage")),
  Controller: ({ hand, send }) => (
    <Button disabled={!hand.actions[0]} onClick={() => send({ type: "dig", square: "A1" })}>
      {t("name")}
    </Button>
  ),
};

export default game;
