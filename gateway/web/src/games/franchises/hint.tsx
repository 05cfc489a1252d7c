/** The hard bot's move and its reason, in words. */
import { type HintWords, type Money, type Seat, withAmounts } from "../../kit";
import { ShareName } from "./market/ShareName";
import { offerObject, who } from "./story";
import { type Offer, playerOf, type Town } from "./wire";
import { address, keyOf, shopName, t } from "./words";

/** Every other figure is an amount. */
const COUNTS = ["percent", "shops"];

interface Fields {
  type: string;
  square?: number;
  sector?: string;
  amount?: number;
  offer?: number;
  symbol?: string;
  quantity?: number;
}

function moveInWords(command: Fields, view: Town, seat: Seat, money: Money) {
  const { offer: number = 0, symbol } = command;
  const offer: Offer | undefined = view.offers[number] ?? view.askings[number];
  const square = command.square ?? offer?.square ?? playerOf(view, seat).square;
  const { business, owner } = view.premises[square] ?? {};
  const sector = command.sector ?? business?.sector;
  const seller = command.type === "offer_business" ? business?.operator : owner;
  return t.rich(keyOf("hint.move", command.type), {
    address: address(square),
    a_shop: sector && shopName(sector, "a"),
    the_shop: sector && shopName(sector, "the"),
    shops: sector && shopName(sector, "many"),
    object: offer && offerObject(offer, sector),
    seller: who(offer?.seller ?? seller),
    money: money(command.amount ?? offer?.amount ?? 0),
    count: command.quantity,
    share: symbol && <ShareName {...{ view, symbol }} />,
  });
}

const inWords: HintWords<Town> = (hint, view, seat, money) => ({
  move: moveInWords(hint.command, view, seat, money),
  reason: t(keyOf("hint.why", `${hint.reason}`), withAmounts(hint.figures, COUNTS, money)),
});

export default inWords;
