/** An action with a text to type. Its fields lie under the question, and Enter sends them. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button, useMoney, useStateFor } from "../../kit";
import { useDraft } from "./drafts";
import { Field, firstValue, isTyped, openFields } from "./Field";
import { offeredNotes, type Props } from "./Move";
import { tableFacts } from "./view";

/** What an answer replies to. A list of players, such as those who have answered, is no part of it. */
function questionOf({ words, view, hand }: Props): string {
  const facts = tableFacts(words, view).filter(([name]) => words.kind(name) !== "seat");
  return JSON.stringify([view.round, facts, hand]);
}

/** On a phone, the focus would raise a keyboard over a question that has not been read yet. */
function useFocusOnComputer({ isMain, view }: Props) {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const isFree = document.activeElement === document.body;
    if (isMain && isFree && matchMedia("(pointer: fine)").matches)
      form.current?.querySelector("input")?.focus();
  }, [isMain, view.round]);
  return form;
}

export function TypedMove(props: Props) {
  const money = useMoney();
  const { words, action, advice, isMain, isOutdated, send } = props;
  const [draft, write] = useDraft(props, action);
  const open = openFields(action);
  // The advice is a bot's move, whose text is no answer to offer.
  const untouched = (name: string) =>
    isTyped(action, name)
      ? ""
      : (advice?.[name] ?? firstValue(action, name) ?? action.blanks?.[name]);
  const values = Object.fromEntries(
    open.map((name) => [name, name in draft ? draft[name] : untouched(name)]),
  );
  const isReady =
    Object.values(values).every((value) => value !== undefined) &&
    Object.values(draft).some((value) => String(value).trim() !== "");

  // While others' answers play out, this one waits, and goes only if the question is still the same.
  const [isWanted, setWanted] = useStateFor<boolean>(questionOf(props));
  useEffect(() => {
    if (!isWanted || isOutdated) return;
    setWanted(false);
    void send({ ...action.command, ...values }).then((isAccepted) => isAccepted && write({}));
  }, [isWanted, isOutdated]);

  const change = (name: string, value: unknown) => {
    setWanted(false);
    write({ ...draft, [name]: value });
  };
  return (
    <form
      ref={useFocusOnComputer(props)}
      class="plain-typed"
      onSubmit={(event) => event.preventDefault()}
    >
      {open.map((name) => (
        <Field
          key={name}
          {...{ words, action, name }}
          value={values[name]}
          onChange={(value) => change(name, value)}
        />
      ))}
      <Button
        type="submit"
        kind={isMain ? "primary" : "plain"}
        class="goes-ahead"
        data-command={action.command.type}
        disabled={!isReady}
        aria-busy={!!isWanted}
        aside={action.cost ? money(action.cost) : undefined}
        smallPrint={offeredNotes(props)[0]}
        onClick={() => setWanted(true)}
      >
        {words.command(action.command)}
      </Button>
    </form>
  );
}
