import { Check } from "lucide";
import { useId } from "preact/hooks";
import { currencyOf } from "../../core/amounts";
import type { Declaration, Options, OptionValue, Seat } from "../../core/protocol";
import { Button } from "../../kit/Button";
import { PlayerName } from "../../kit/Player";
import { NumberField } from "./NumberField";
import { type Choice, objection } from "./offers";
import { optionWords } from "./words";

export interface FormProps {
  choice: Choice;
  /** The table's, once there is one. */
  seats?: Seat[];
  onChange(options: Options): void;
}

/** Choosing seats for an amount that is 0, such as a head start, also raises it by one step. */
function withValue({ offer, options }: Choice, name: string, value: OptionValue): Options {
  const amount = offer.options.find((one) => `${one.name}_seats` === name);
  const isNothing = amount?.type === "integer" && options[amount.name] === 0;
  return { ...options, [name]: value, ...(isNothing && { [amount.name]: amount.step }) };
}

/** One option, with the control that its type calls for. */
export function OptionField(props: FormProps & { option: Declaration }) {
  const { choice, option, seats = [], onChange } = props;
  const id = useId();
  const { label, help, shown } = optionWords(choice.offer.game, option, choice.options);
  const value = choice.options[option.name] ?? option.default;
  const set = (next: OptionValue) => onChange(withValue(choice, option.name, next));

  function control() {
    switch (option.type) {
      case "integer":
        return (
          <NumberField
            {...{ option, label, shown }}
            currency={currencyOf(choice.options)}
            value={Number(value)}
            describedBy={`${id}-objection`}
            onChange={set}
          />
        );
      case "switch":
        return (
          <Button
            repeatable
            role="switch"
            icon={value ? Check : undefined}
            aria-checked={value === true}
            aria-labelledby={id}
            onClick={() => set(!value)}
          >
            {shown(value)}
          </Button>
        );
      case "choice":
        return (
          <div class="option-choices">
            {option.values.map((one) => (
              <Button key={one} repeatable aria-pressed={one === value} onClick={() => set(one)}>
                {shown(one)}
              </Button>
            ))}
          </div>
        );
      case "seats": {
        const chosen = value as Seat[];
        const toggled = (seat: Seat) =>
          seats.filter((other) => chosen.includes(other) !== (other === seat));
        return (
          <div class="option-choices">
            {seats.map((seat) => (
              <Button
                key={seat}
                repeatable
                aria-pressed={chosen.includes(seat)}
                onClick={() => set(toggled(seat))}
              >
                <PlayerName seat={seat} />
              </Button>
            ))}
          </div>
        );
      }
    }
  }

  return (
    <fieldset name={option.name} data-type={option.type} aria-labelledby={id}>
      <div class="option">
        <p class="option-label">
          <b id={id}>{label}</b> {help && <small class="soft">{help}</small>}
        </p>
        {control()}
      </div>
      <p id={`${id}-objection`} class="loss" role="alert">
        {objection(choice, option)}
      </p>
    </fieldset>
  );
}
