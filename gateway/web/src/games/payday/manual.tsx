import type { Manual } from "../../kit";
import { Drawing, SQUARE_SKETCHES } from "./art/Drawing";
import { DAYS } from "./art/days";
import { t } from "./words";

const SKETCHES = { mail: DAYS.twoLetters, ...SQUARE_SKETCHES, sunday: DAYS.sun };
const DAY_KINDS = [
  "mail",
  "deal",
  "sale",
  "event",
  "sunday",
  "contest",
  "weekend_away",
  "election",
  "birthday",
  "charity_concert",
  "groceries",
  "clock_change",
  "lottery",
  "payday",
] as const;

function Days() {
  return (
    <ul class="pd-legend">
      {DAY_KINDS.map((kind) => (
        <li key={kind}>
          <Drawing of={SKETCHES[kind]} />
          <p>
            <b>{t(`square.${kind}`)}</b> {t(`manual.day.${kind}`)}
          </p>
        </li>
      ))}
    </ul>
  );
}

const SECTIONS = [
  "goal",
  "turn",
  "days",
  "deals",
  "mail",
  "money",
  "lottery",
  "payday",
  "auction",
] as const;

const manual: Manual = () =>
  SECTIONS.map((id) => ({
    id,
    title: t(`manual.${id}`),
    body: id === "days" ? <Days /> : t.rich(`manual.${id}.text`, { p: (words) => <p>{words}</p> }),
  }));

export default manual;
