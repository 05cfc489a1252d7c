import { type Action, Button, type Command, type Controls, useMoney } from "../../kit";
import { t } from "../../kit/language";
import { idOf, useDrafts } from "./drafts";
import { Situation } from "./Facts";
import { hasText } from "./Field";
import { Move } from "./Move";
import { TypedMove } from "./TypedMove";
import type { PlainView } from "./view";
import type { Wording } from "./Wording";

function whyBlocked(words: Wording, reason: string) {
  if (words.hasMoney || reason !== "insufficient_funds") return words.label("blocked", reason);
  return words.say(`blocked.${reason}`) ?? t("plain.too_dear");
}

export function Controller(props: Controls<PlainView> & { words: Wording }) {
  const money = useMoney();
  const { words, view, seat, hand } = props;
  // This drops the drafts of actions that have gone.
  useDrafts(props);
  const { advice } = hand as { advice?: Command };
  const isAdvised = ({ command }: Action) =>
    Object.entries(command).every(([name, value]) => advice?.[name] === value);
  const isDue = view.waiting_for.includes(seat);
  const main = hand.actions.find(isAdvised) ?? (isDue ? hand.actions[0] : undefined);
  const actions = main ? [main, ...hand.actions.filter((one) => one !== main)] : hand.actions;
  return (
    <>
      <Situation {...props} />
      <div class="plain-moves stack" data-typed={!!main && hasText(main)}>
        {actions.map((action) => {
          const Control = hasText(action) ? TypedMove : Move;
          return (
            <Control
              key={idOf(action)}
              {...props}
              action={action}
              advice={isAdvised(action) ? advice : undefined}
              isMain={action === main}
            />
          );
        })}
        {hand.blocked?.map(({ command, cost, reason }) => (
          <Button
            key={JSON.stringify(command)}
            disabled
            aside={cost ? money(cost) : undefined}
            smallPrint={whyBlocked(words, reason)}
          >
            {words.command(command)}
          </Button>
        ))}
      </div>
    </>
  );
}
