import { ArrowLeft, Check, KeyRound, Laptop, Play, Smartphone } from "lucide";
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { Connection } from "../../core/Connection";
import type { Seat } from "../../core/protocol";
import { seated } from "../../core/seats";
import { amendTicket } from "../../core/tickets";
import type { Row } from "../../core/wire.generated";
import { Button } from "../../kit/Button";
import { useBackToClose } from "../../kit/browser/back";
import { page } from "../../kit/browser/page";
import { go } from "../../kit/browser/route";
import { HandNote } from "../../kit/handover";
import { Icon } from "../../kit/Icon";
import { t as common, translator } from "../../kit/language";
import { isolated, PlayerName } from "../../kit/Player";
import { refusalText } from "../../kit/refusals";
import { confirm } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { useSecondsUntil } from "../../kit/useSecondsUntil";
import { words as hallWords } from "../halls/words";
import { useTypedLink } from "../invitation/address";
import { QrCode } from "../invitation/Invitation";
import { Reach } from "../invitation/Reach";
import { PageLayout } from "../site/PageLayout";
import { AtTable } from "../table/AtTable";
import { offerSeat, seatHere, takeSeatBack } from "./doors";
import { t } from "./words";

interface Props {
  game: Row;
  onClose(): void;
}

const Outer = createContext<Props | undefined>(undefined);

/** The seat that is on offer, with its code. There is one at most. */
function useOffer(): { seat: Seat; code: string } | undefined {
  const { you, clockOffset } = useSitting();
  const [seat, offer] = Object.entries(you.moves ?? {})[0] ?? [];
  const seconds = useSecondsUntil(offer ? offer.expires_at - clockOffset : 0);
  return offer && seconds > 0 ? { seat: Number(seat), code: offer.code } : undefined;
}

function WayIn() {
  const { table, addresses } = useSitting();
  return (
    <section class="paper card invitation">
      <h2>{t("gather.scan")}</h2>
      <QrCode />
      <p>{t.rich("gather.or", { address: useTypedLink(`/${table.code}`) })}</p>
      <small>{common.rich("invite.tv", { address: useTypedLink(`/tv/${table.code}`) })}</small>
      {addresses && <Reach />}
    </section>
  );
}

function Names() {
  const { game, onClose } = useContext(Outer) as Props;
  const { table, presence } = useSitting();
  const { code } = table;
  const offer = useOffer();
  const [refusal, setRefusal] = useState<string>();
  const [isOnOneDevice, setOnOneDevice] = useState(!game.hall && !!game.on_one_device);
  const people = seated(table).filter(({ bot }) => !bot);
  const isBack = (seat: Seat) => presence?.seats.includes(seat) ?? false;
  const next = people.find(({ seat }) => !isBack(seat));
  const wasLocal = isOnOneDevice && next !== undefined;

  const attempt = (work: Promise<unknown>) => {
    setRefusal(undefined);
    return work.catch((error) => setRefusal(codeOf(error)));
  };
  const pick = async (seat: Seat, name: string) => {
    if (isBack(seat)) {
      const values = { name: isolated(name) };
      const title = t("wrong.title", values);
      if (!(await confirm({ title, body: t("wrong.note"), yes: t("wrong.yes") }))) return;
      await takeSeatBack(code, seat);
    }
    await offerSeat(code, seat);
  };
  const playHere = async () => {
    const question = { title: t("here.title"), body: t("here.note"), yes: t("here") };
    const takesFromPhones = !wasLocal || people.some(({ seat }) => isBack(seat));
    if (takesFromPhones && !(await confirm(question))) return;
    const seats = people.map(({ seat }) => seat);
    await seatHere(code, seats);
    go(`local/${code}`);
  };
  const play = () => {
    if (game.hall) return go(`hall/${game.hall.id}`);
    amendTicket(code, { screen: "tv" });
    go(`tv/${code}`);
  };

  const back = (
    <Button kind="quiet" icon={ArrowLeft} onClick={onClose}>
      {t("gather.back")}
    </Button>
  );
  const here = (
    <Button
      kind={wasLocal ? "primary" : "quiet"}
      icon={Laptop}
      data-app="here"
      onClick={() => attempt(playHere())}
    >
      {t("here")}
    </Button>
  );
  const problem = (
    <p class="loss" role="alert">
      {refusal && refusalText({ code: refusal })}
    </p>
  );
  const what = game.hall
    ? hallWords("table", { number: game.hall.number })
    : translator(table.game)("name");
  const title = <h1>{t("gather.title", { game: what })}</h1>;

  if (wasLocal) {
    return (
      <PageLayout class="narrow">
        <section class="paper card stack">
          {title}
          <p>{t("gather.one_device")}</p>
          {here}
          <Button icon={Smartphone} data-app="phones" onClick={() => setOnOneDevice(false)}>
            {t("gather.phones")}
          </Button>
          {problem}
          {back}
        </section>
      </PageLayout>
    );
  }
  return (
    <PageLayout class="gathering" tools={back}>
      {title}
      <WayIn />
      <section class="paper card stack">
        <h2>{t(next ? "gather.pick" : "gather.done")}</h2>
        <div class="gathering-names">
          {people.map(({ seat, name }) => (
            <Button
              key={seat}
              kind={seat === next?.seat && !offer ? "primary" : "plain"}
              data-seat={seat}
              data-back={isBack(seat)}
              aria-pressed={seat === offer?.seat}
              aside={<Icon of={isBack(seat) ? Check : KeyRound} />}
              smallPrint={t(isBack(seat) ? "gather.is_back" : "gather.is_away")}
              onClick={() => attempt(pick(seat, name))}
            >
              <PlayerName seat={seat} />
            </Button>
          ))}
        </div>
        <div class="gathering-code" role="status">
          {offer ? (
            <>
              <p>{t.rich("gather.type", { player: <PlayerName seat={offer.seat} /> })}</p>
              <b data-app="code" translate={false}>
                {offer.code}
              </b>
              {people.some(({ seat }) => isBack(seat)) && <small>{t("gather.shared")}</small>}
            </>
          ) : (
            <p class="soft">{t(next ? "gather.hint" : "gather.hint.done")}</p>
          )}
        </div>
        <HandNote table={table} />
        {problem}
        <div class="row gathering-ways">
          {!game.hall && here}
          <Button kind={next ? "plain" : "primary"} icon={Play} data-app="play" onClick={play}>
            {game.hall ? hallWords("all_tables") : t("gather.play")}
          </Button>
        </div>
      </section>
    </PageLayout>
  );
}

/** Brings a game's players back: the host picks each name in turn, and its code is shown. */
export function Gathering(props: Props) {
  const { code } = props.game;
  const connection = useMemo(() => new Connection(code, "tv", page), [code]);
  useEffect(() => () => connection.close(), [connection]);
  useBackToClose(props.onClose);
  return (
    <Outer.Provider value={props}>
      <AtTable connection={connection} Screen={Names} />
    </Outer.Provider>
  );
}
