import { Token, useColour, useMoney } from "tablee-kit";
import { CITY, PLOT, percent, placeOf, roadside, STREET_HEIGHT } from "../board/geometry";
import { Lot } from "../board/Lot";
import { describeLot } from "../controls/LotSummary";
import { isWalking, spotlit } from "../scene";
import { playerOf, seatsInPlay, type Town, type TownScene } from "../wire";
import { address, t } from "../words";

const SIZE = { width: 500, height: 196 };
const GAP = 20;
/** The sideways shifts to try. Even the largest leaves the close-up pointing at its square. */
const SLIDES = [0, -70, 70, -140, 140, -200, 200];

/** The open offer or asking price, unless the turn has moved on to something else. */
function bargainOf({ view, recent }: TownScene) {
  let [id] = Object.keys(view.offers).map(Number);
  for (const beat of recent) {
    const { event } = beat;
    if (event.type === "offered" || event.type === "declined") id = event.offer;
    else if (event.type === "roll" || spotlit(beat).length > 0) id = undefined;
  }
  const [offer, asking] = [view.offers[id ?? 0], view.askings[id ?? 0]];
  if (offer) return { ...offer, by: offer.buyer, words: "close_up.offer" as const };
  return asking && { ...asking, by: asking.seller, words: "close_up.asking" as const };
}

/** The square that is bargained over, or else the one where the pawn has stopped. */
export function squareInQuestion(scene: TownScene): number | undefined {
  const { view, beat } = scene;
  const hasStopped = !view.threats && !isWalking(beat) && view.waiting_for.length > 0;
  return bargainOf(scene)?.square ?? (hasStopped ? playerOf(view, view.turn).square : undefined);
}

/** A pawn whose middle shows can still be recognised, so it does not count as hidden. */
function pawnsUnder(left: number, top: number, view: Town): number {
  const isWithin = (at: number, start: number, length: number) => at > start && at < start + length;
  return seatsInPlay(view)
    .map((seat) => roadside(playerOf(view, seat).square))
    .filter(({ x, y }) => isWithin(x, left, SIZE.width) && isWithin(y, top, SIZE.height)).length;
}

/** Beside the square, towards the middle of the town, and slid sideways off as many pawns as can be. */
function besides(square: number, view: Town) {
  const { x, y, street } = placeOf(square);
  const middle = x + PLOT.width / 2;
  const isBelow = street < 2;
  const top = isBelow ? y + STREET_HEIGHT + GAP + 8 : y - GAP - SIZE.height;
  const left = SLIDES.map((slide) => middle + slide - SIZE.width / 2)
    .map((wanted) => Math.max(GAP, Math.min(CITY.width - SIZE.width - GAP, wanted)))
    .reduce((best, one) => (pawnsUnder(one, top, view) < pawnsUnder(best, top, view) ? one : best));
  const style = {
    left: `${left / 16}rem`,
    top: `${top / 16}rem`,
    width: `${SIZE.width / 16}rem`,
    height: `${SIZE.height / 16}rem`,
    "--point": percent(middle - left, SIZE.width),
  };
  return { isBelow, style };
}

/** The story tells screen readers all that this shows. */
export function CloseUp({ square, ...scene }: TownScene & { square: number }) {
  const money = useMoney();
  const { view, beat } = scene;
  const { isBelow, style } = besides(square, view);
  const { title, lines } = describeLot({ view, square }, money);
  const premises = view.premises[square];
  const offer = bargainOf(scene);
  const seat = offer?.by ?? view.turn;
  const deal = beat?.event.type === "transfer" && spotlit(beat).includes(square) && beat.event;
  return (
    <div
      class={`fr-close-up paper ${isBelow ? "fr-below" : "fr-above"}`}
      style={{ ...style, "--colour": useColour(seat) }}
      data-overlay
      data-focus
      aria-hidden="true"
    >
      <div class={`fr-close-up-lot ${deal ? `fr-${deal.reason}` : ""}`}>
        <Lot bare {...{ view, square }} />
      </div>
      <div class="fr-close-up-words">
        {premises && <p class="soft">{address(square)}</p>}
        {title}
        {offer && (
          <p class="fr-close-up-offer">
            <Token seat={seat} />
            <span>{t.rich(offer.words, { money: money(offer.amount) })}</span>
          </p>
        )}
        {lines.slice(0, offer ? 1 : 2).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  );
}
