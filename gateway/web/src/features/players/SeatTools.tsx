import { ArrowUp, Bot, Crown, DoorOpen, Eye, FlagOff, Smartphone, UserX } from "lucide";
import { powersOver } from "../../core/powers";
import type { Seat } from "../../core/protocol";
import { seated } from "../../core/seats";
import { Button } from "../../kit/Button";
import { go } from "../../kit/browser/route";
import { handNote } from "../../kit/handover";
import { t } from "../../kit/language";
import { isolated } from "../../kit/Player";
import { useConfirm } from "../../kit/Sheet";
import { usePlayer, useSitting } from "../../kit/sitting";
import { useSecondsUntil } from "../../kit/useSecondsUntil";
import { useStateFor } from "../../kit/useStateFor";
import { useTypedLink } from "../invitation/address";
import { Characters } from "./Characters";
import { Rename } from "./Rename";
import { TakeOver } from "./TakeOver";

const bringIntoSight = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

/** Asks for the code that takes a seat to another device, then shows it. */
export function MoveSeat({ seat }: { seat: Seat }) {
  const { you, mine, table, clockOffset, manage } = useSitting();
  const { bot } = usePlayer(seat);
  const address = useTypedLink(`/${table.code}`);
  const whose = mine.includes(seat) ? "own" : bot ? "bot" : "other";
  const note = whose !== "own" && handNote(table);
  const offer = you.moves?.[seat];
  const seconds = useSecondsUntil(offer ? offer.expires_at - clockOffset : 0);
  const [isUncovered, uncover] = useStateFor<boolean>(offer?.code);
  if (!offer || seconds === 0) {
    return (
      <Button
        icon={Smartphone}
        smallPrint={note}
        onClick={() => manage({ type: "move_seat", seat })}
      >
        {t(`move.ask.${whose}`)}
      </Button>
    );
  }
  // An organiser's screen may be projected to a whole class.
  if (table.hall && whose !== "own" && !isUncovered) {
    return (
      <Button icon={Eye} smallPrint={t("move.warning")} onClick={() => uncover(true)}>
        {t("move.show")}
      </Button>
    );
  }
  return (
    <div ref={bringIntoSight} class="move-offer" role="status">
      <p>{t.rich(`move.how.${whose}`, { address })}</p>
      <b class="move-code" translate={false}>
        {offer.code}
      </b>
      <small>
        {t("move.expires", { minutes: Math.ceil(seconds / 60) })} {note}
      </small>
    </div>
  );
}

/** All that this device may do about one seat: its own, or as the host another's. */
export function SeatTools({ seat, onDone }: { seat: Seat; onDone(): void }) {
  const sitting = useSitting();
  const { table, you, mine, screen, move, manage } = sitting;
  const player = usePlayer(seat);
  const may = powersOver(sitting, player);
  const name = isolated(player.name);
  const hand = you.seats[seat];
  const isPlaying = table.status === "playing";
  const isMe = hand !== undefined && screen === "join" && mine.length === 1;
  const order = seated(table).map((other) => other.seat);
  const resign = hand?.actions.find(({ command }) => command.type === "resign");
  // A question is withdrawn as soon as its answer would do something else, or to someone else.
  const confirm = useConfirm(`${table.status} ${player.bot} ${player.handovers}`);

  const finish = async (request: Promise<boolean>) => (await request) && onDone();
  const playFirst = () =>
    finish(manage({ type: "reorder", seats: [seat, ...order.filter((other) => other !== seat)] }));
  const giveUp = async () => {
    const question = { title: t("resign.title"), body: t("resign.note"), yes: t("resign") };
    if (resign && (await confirm(question))) await finish(move(seat, resign.command));
  };
  const makeHost = async () => {
    const title = t("make_host.title", { name });
    const question = { title, body: t("make_host.note"), yes: t("make_host") };
    if (await confirm(question)) await finish(manage({ type: "make_host", seat }));
  };
  const remove = async () => {
    const key = isMe ? "leave" : "remove";
    const outcome = t(isPlaying ? "remove.playing" : "remove.between");
    const body = hand || table.locked ? outcome : `${outcome} ${t("remove.unlocked")}`;
    const isSure =
      player.bot || (await confirm({ title: t(`${key}.title`, { name }), body, yes: t(key) }));
    if (isSure && (await manage({ type: "kick", seat }))) isMe ? go(".") : onDone();
  };

  return (
    <div class="menu">
      {may.pickCharacter && <Characters seat={seat} />}
      {may.playFirst && (
        <Button icon={ArrowUp} onClick={playFirst}>
          {t("order.first")}
        </Button>
      )}
      {may.rename && <Rename seat={seat} onDone={onDone} />}
      {may.makeHost && (
        <Button icon={Crown} onClick={makeHost}>
          {t("make_host")}
        </Button>
      )}
      {may.standIn && (
        <Button icon={Bot} onClick={() => finish(manage({ type: "stand_in", seat }))}>
          {t("absent.stand_in")}
        </Button>
      )}
      {(may.move || may.handOver) && <MoveSeat seat={seat} />}
      {may.handOver && screen !== "tv" && <TakeOver player={player} />}
      {may.handOverSoon && (
        <Button icon={Smartphone} disabled smallPrint={t("move.soon")}>
          {t("move.ask.other")}
        </Button>
      )}
      {resign && (
        <Button icon={FlagOff} data-command="resign" onClick={giveUp}>
          {t("resign")}
        </Button>
      )}
      {may.remove && (
        <Button icon={isMe ? DoorOpen : UserX} onClick={remove}>
          {t(isMe ? "leave" : "remove")}
        </Button>
      )}
      {may.leaveElsewhere && (
        <Button icon={DoorOpen} disabled smallPrint={t("leave.kept")}>
          {t("leave")}
        </Button>
      )}
    </div>
  );
}
