import { EyeOff } from "lucide";
import { type Action, Button, type Command, type Controls, Icon, useMoney } from "../../kit";
import { t } from "../../kit/language";
import { Facts, SeatFacts } from "./Facts";
import { Move } from "./Move";
import { type PlainView, secretFacts, tableFacts } from "./view";
import type { Wording } from "./Wording";

export function Controller(props: Controls<PlainView> & { words: Wording }) {
  const money = useMoney();
  const { words, view, seat, hand } = props;
  const { advice } = hand as { advice?: Command };
  const isAdvised = ({ command }: Action) =>
    Object.entries(command).every(([name, value]) => advice?.[name] === value);
  const isDue = view.waiting_for.includes(seat);
  const main = hand.actions.find(isAdvised) ?? (isDue ? hand.actions[0] : undefined);
  const actions = main ? [main, ...hand.actions.filter((one) => one !== main)] : hand.actions;
  const secrets = secretFacts(hand);
  const facts = tableFacts(words, view);
  return (
    <>
      {secrets.length > 0 && (
        <section class="plain-secret paper card" aria-label={t("plain.secret")}>
          <Icon of={EyeOff} />
          <Facts words={words} of={secrets} />
        </section>
      )}
      {actions.map((action) => (
        <Move
          key={JSON.stringify(action.command)}
          {...props}
          action={action}
          advice={isAdvised(action) ? advice : undefined}
          isMain={action === main}
        />
      ))}
      {hand.blocked?.map(({ command, cost, reason }) => (
        <Button
          key={JSON.stringify(command)}
          disabled
          aside={cost ? money(cost) : undefined}
          smallPrint={words.label("blocked", reason)}
        >
          {words.command(command)}
        </Button>
      ))}
      <section class="plain-summary stack" aria-label={t("plain.table")}>
        {facts.length > 0 && (
          <div class="paper card">
            <Facts words={words} of={facts} />
          </div>
        )}
        <SeatFacts words={words} view={view} />
      </section>
    </>
  );
}
