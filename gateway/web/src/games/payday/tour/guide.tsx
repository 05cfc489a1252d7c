import type { Guide } from "../../../kit";
import { Calendar } from "../board/Calendar";
import type { Event, Message, View } from "../wire";
import { t } from "../words";
import { figuresOf } from "./figures";
import { steps } from "./steps";
import { topicOf } from "./topics";
import "./style.css";

const guide: Guide<View, Event> = {
  steps,
  Map: (scene) => (
    <div class="pd-phone pd-tour-map">
      <Calendar scene={scene} />
    </div>
  ),
  topicOf,
  lesson: (topic, view, money) => t.rich(`tour.lesson.${topic}` as Message, figuresOf(view, money)),
};

export default guide;
