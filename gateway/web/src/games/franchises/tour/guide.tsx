import type { Guide } from "../../../kit";
import { City } from "../board/City";
import { MoneyTrack } from "../board/MoneyTrack";
import type { Town, TownEvent } from "../wire";
import { keyOf, t } from "../words";
import { figuresOf } from "./figures";
import { steps } from "./steps";
import { topicOf } from "./topics";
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
  lesson: (topic, view, money) => t.rich(keyOf("tour.lesson", topic), figuresOf(view, money)),
};

export default guide;
