import { ArrowRight } from "lucide";
import type { ComponentChildren } from "preact";
import { Icon, Previewed, patched, Token, useMoney } from "tablee-kit";
import type { TownPreview } from "../previews";
import { premisesOf, squaresWhere, type Town, type TownForecast } from "../wire";
import { address, keyOf, t } from "../words";

interface EffectProps {
  label: ComponentChildren;
  name: string;
  before: ComponentChildren;
  after: ComponentChildren;
  isDetail?: boolean;
}

function Effect({ label, name, before, after, isDetail }: EffectProps) {
  return (
    <span class="fr-effect" data-effect={name} data-spare={isDetail ? "details" : undefined}>
      <span>{label}</span>
      <span>
        {before} <Icon of={ArrowRight} />
        <span class="unseen">{t("effect.becomes")}</span> <b>{after}</b>
      </span>
    </span>
  );
}

/** The squares whose shop a move hands over, closes, or makes dearer or cheaper to visit. */
export function shopsChanged(view: Town, next: Town): number[] {
  return squaresWhere(view, ({ business }) => business !== undefined).filter((square) => {
    const [was, is] = [view, next].map((town) => premisesOf(town, square).business);
    return was?.operator !== is?.operator || was?.consumption !== is?.consumption;
  });
}

function Visits({ view, next }: { view: Town; next: Town }) {
  const money = useMoney();
  const stays = (square: number) =>
    Number(
      premisesOf(view, square).business?.operator === premisesOf(next, square).business?.operator,
    );
  // The shop that the move is about comes first.
  const squares = shopsChanged(view, next).sort((a, b) => stays(a) - stays(b));
  const visit = (town: Town, square: number) => {
    const shop = premisesOf(town, square).business;
    if (!shop) return t("effect.closed");
    return (
      <>
        <Token seat={shop.operator} /> {money(shop.consumption)}
      </>
    );
  };
  return (
    <>
      {squares.length > 0 && <b class="fr-effects-title">{t("effect.visits")}</b>}
      {squares.map((square, index) => (
        <Effect
          key={square}
          name={String(square)}
          isDetail={index > 0}
          label={address(square)}
          before={visit(view, square)}
          after={visit(next, square)}
        />
      ))}
    </>
  );
}

function Figures({ before, after }: TownForecast) {
  const money = useMoney();
  return (["cash", "fortune", "rent"] as const).map((name) => {
    const show = (amount: number) => money(amount, { signed: name === "rent" });
    return (
      before[name] !== after[name] && (
        <Effect
          key={name}
          name={name}
          label={t(keyOf("effect", name))}
          before={show(before[name])}
          after={show(after[name])}
        />
      )
    );
  });
}

interface Props {
  view: Town;
  preview: TownPreview | undefined;
  /** Leaves out the shops, where the sheet shows them itself. */
  ownOnly?: boolean;
}

/** All that a move changes: the player's cash, fortune and rent, and what any shop takes. */
export function Effects({ view, preview, ownOnly }: Props) {
  return (
    <Previewed preview={preview}>
      {(known) => {
        if (known.refusal) return <Objection code={known.refusal.code} />;
        if (known.stop) return <span class="fr-fine">{t("effect.no_price")}</span>;
        return (
          <span class="fr-effects">
            <Figures {...known} />
            {!ownOnly && <Visits view={view} next={patched(view, known.patch)} />}
          </span>
        );
      }}
    </Previewed>
  );
}

/** Why a move cannot be made, by the rules' word for it. */
export function Objection({ code }: { code: string }) {
  return <>{t(t.has(`blocked.${code}`) ? keyOf("blocked", code) : "blocked.illegal")}</>;
}
