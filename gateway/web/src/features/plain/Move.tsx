/** One action as a button, with its consequence. If it leaves something to choose, it opens a sheet. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import {
  type Action,
  Button,
  type Command,
  type Controls,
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
import { Field, firstValue, openFields } from "./Field";
import { type PlainView, standingOf } from "./view";
import { type Fields, isFields, joined, type Wording } from "./Wording";

type Context = Controls<PlainView> & { words: Wording };
export type Props = Context & { action: Action; advice?: Command; isMain: boolean };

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

/** What the action itself says that it would do. */
export function offeredNotes({ words, action: { preview } }: Props): ComponentChildren[] {
  return isFields(preview) ? [words.list(preview)] : preview ? [words.value("", preview)] : [];
}

function Go(props: Props & { command?: Command; onSent?(): void }) {
  const money = useMoney();
  const { words, action, command, seat, send, isMain, isOutdated, onSent } = props;
  // A preview is of the table as it is now.
  const preview = usePreview<Fields>(seat, isOutdated ? undefined : command);
  const confirm = useConfirm();
  const notes = [...offeredNotes(props), ...consequence(props, preview)];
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

function Form(props: Props & { open: string[]; onClose(): void }) {
  const { words, action, advice, open, onClose } = props;
  const [chosen, setChosen] = useState<Fields>({});
  const current = (name: string) =>
    name in chosen ? chosen[name] : (advice?.[name] ?? firstValue(action, name));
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
          {...{ words, action, name }}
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
  const open = openFields(action);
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
