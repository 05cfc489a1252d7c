/** One action as a button, with its consequence. If it leaves something to choose, it opens a sheet. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type Action,
  AmountField,
  Button,
  type Command,
  type Controls,
  MAX_WORD_LENGTH,
  type Preview,
  patched,
  Sheet,
  useConfirm,
  useMoney,
  usePreview,
  useStateFor,
} from "../../kit";
import { t } from "../../kit/language";
import { Situation } from "./Facts";
import { type PlainView, standingOf } from "./view";
import { type Fields, isFields, joined, type Wording } from "./Wording";

type Context = Controls<PlainView> & { words: Wording };
type Props = Context & { action: Action; advice?: Command; isMain: boolean };
type Choice = NonNullable<Action["choices"]>[string];

function consequence(context: Context, preview?: Preview<Fields>): ComponentChildren[] {
  if (!preview || preview.refusal) return [];
  const { words, view, seat } = context;
  const { before, after, stop, if_accepted } = preview;
  const now: Fields = { ...before, ...standingOf(words, view, seat) };
  const then = { ...after, ...standingOf(words, patched(view, preview.patch), seat) };
  const changes = Object.entries(then).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(now[name]),
  );
  const accepted = consequence(context, if_accepted);
  return [
    ...changes.map(([name, value]) => [
      words.label("field", name),
      " → ",
      words.value(name, value),
    ]),
    stop && stop !== "secret" && t(`plain.stop.${stop}`),
    accepted.length > 0 && [t("plain.if_accepted"), " ", joined(accepted, " · ")],
  ].filter(Boolean);
}

function Go(props: Props & { command?: Command; onSent?(): void }) {
  const money = useMoney();
  const { words, action, command, seat, send, isMain, isOutdated, onSent } = props;
  // A preview is of the table as it is now.
  const preview = usePreview<Fields>(seat, isOutdated ? undefined : command);
  const confirm = useConfirm();
  const offered = action.preview;
  const notes = [
    ...(isFields(offered) ? [words.list(offered)] : offered ? [words.value("", offered)] : []),
    ...consequence(props, preview),
  ];
  const go = async (chosen: Command) => {
    const title = words.label("action", chosen.type);
    if (chosen.type === "resign" && !(await confirm({ title, body: t("plain.sure"), yes: title })))
      return;
    if (await send(chosen)) onSent?.();
  };
  return (
    <Button
      kind={isMain ? "primary" : "plain"}
      data-command={action.command.type}
      disabled={!command || isOutdated}
      aside={action.cost ? money(action.cost) : undefined}
      smallPrint={notes.length > 0 && joined(notes, " · ")}
      onClick={() => command && go(command)}
    >
      {words.command(action.command)}
    </Button>
  );
}

interface FieldProps {
  words: Wording;
  name: string;
  /** Absent if the action leaves the field free. */
  choice?: Choice;
  /** If it does, a value of the field's type. */
  blank?: unknown;
  value: unknown;
  onChange(value: unknown): void;
}

function Field({ words, name, choice, blank, value, onChange }: FieldProps) {
  const label = words.label("field", name);
  const kind = words.kind(name);
  const values = Array.isArray(choice) ? choice : typeof blank === "boolean" && [true, false];
  if (values) {
    return (
      <fieldset class="plain-choices">
        <legend>{label}</legend>
        {values.map((one) => (
          <Button
            key={`${one}`}
            repeatable
            aria-pressed={one === value}
            onClick={() => onChange(one)}
          >
            {words.value(name, one)}
          </Button>
        ))}
      </fieldset>
    );
  }
  if (typeof blank === "string") {
    return (
      <label class="field">
        {label}
        <input
          maxLength={MAX_WORD_LENGTH}
          value={value as string | undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      </label>
    );
  }
  const range = choice && !Array.isArray(choice) ? choice : { min: 0, max: 1e9 };
  const amount = value as number | undefined;
  return <AmountField {...{ label, range, onChange }} value={amount} count={kind !== "money"} />;
}

function Form(props: Props & { open: string[]; onClose(): void }) {
  const { words, action, advice, open, onClose } = props;
  const [chosen, setChosen] = useState<Fields>({});
  const first = (choice?: Choice) => (Array.isArray(choice) ? undefined : choice?.min);
  const current = (name: string) =>
    name in chosen ? chosen[name] : (advice?.[name] ?? first(action.choices?.[name]));
  const command = {
    ...action.command,
    ...Object.fromEntries(open.map((one) => [one, current(one)])),
  };
  const isWhole = open.every((name) => current(name) !== undefined);
  return (
    <Sheet title={words.command(action.command)} onClose={onClose}>
      <div class="stack" data-spare="details">
        <Situation {...props} />
      </div>
      {open.map((name) => (
        <Field
          key={name}
          {...{ words, name }}
          choice={action.choices?.[name]}
          blank={action.blanks?.[name]}
          value={current(name)}
          onChange={(value) => setChosen({ ...chosen, [name]: value })}
        />
      ))}
      <Go {...props} isMain command={isWhole ? command : undefined} onSent={onClose} />
    </Sheet>
  );
}

export function Move(props: Props) {
  const money = useMoney();
  const { words, view, action, isMain, isOutdated } = props;
  // A sheet that stayed open would answer a round that the player has not looked at.
  const [isOpen, setOpen] = useStateFor<boolean>(view.round);
  const open = Object.keys({ ...action.choices, ...action.blanks });
  if (open.length === 0) return <Go {...props} command={action.command} />;
  return (
    <>
      <Button
        kind={isMain ? "primary" : "plain"}
        data-command={action.command.type}
        aside={action.cost ? money(action.cost) : undefined}
        disabled={isOutdated}
        onClick={() => setOpen(true)}
      >
        {words.command(action.command)}…
      </Button>
      {isOpen && <Form {...props} open={open} onClose={() => setOpen(false)} />}
    </>
  );
}
