import type { Guide } from "tablee-kit";
import { City } from "../board/City";
import { MoneyTrack } from "../board/MoneyTrack";
import { ruleInPlay } from "../rules";
import type { Town, TownEvent } from "../wire";
import { steps } from "./steps";
import { ruleBehind, topicOf } from "./topics";
import "./style.css";

const guide: Guide<Town, TownEvent> = {
  steps,
  Map: (scene) => (
    <div class="fr-map">
      <City small {...scene} />
      <MoneyTrack shape="small" {...scene} />
    </div>
  ),
  topicOf,
  ruleBehind,
  rule: ruleInPlay,
};

export default guide;
