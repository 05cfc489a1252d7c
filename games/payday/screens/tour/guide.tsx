import type { Guide } from "tablee-kit";
import { Calendar } from "../board/Calendar";
import { ruleInPlay } from "../rules";
import type { Event, View } from "../wire";
import { steps } from "./steps";
import { ruleBehind, topicOf } from "./topics";
import "./style.css";

const guide: Guide<View, Event> = {
  steps,
  Map: (scene) => (
    <div class="pd-phone pd-tour-map">
      <Calendar scene={scene} />
    </div>
  ),
  topicOf,
  ruleBehind,
  rule: ruleInPlay,
};

export default guide;
