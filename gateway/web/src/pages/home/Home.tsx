import { BookOpen, Laptop, Smartphone, Tv } from "lucide";
import { useState } from "preact/hooks";
import { codeOf, createTable } from "../../core/api";
import { amendTicket, type Screen } from "../../core/tickets";
import type { AppParts } from "../../features/app/AppHome";
import { isAppsTab } from "../../features/app/tab";
import { HallLinks } from "../../features/halls/HallLinks";
import { GameCards } from "../../features/options/GameCards";
import { loadOffers, type Offer, wish } from "../../features/options/offers";
import { useChoice } from "../../features/options/useChoice";
import { PageLayout } from "../../features/site/PageLayout";
import { PasswordSheet } from "../../features/site/PasswordSheet";
import { TableCodeField } from "../../features/site/TableCodeField";
import { Trouble } from "../../features/site/Trouble";
import YourTables from "../../features/site/YourTables";
import { Button } from "../../kit/Button";
import { go, Link } from "../../kit/browser/route";
import { Crowd } from "../../kit/Crowd";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import { Loaded } from "../../kit/Part";
import { refusalText } from "../../kit/refusals";
import "./home.css";

const AppHome = onDemand(() => import("../../features/app/AppHome"));

const ICONS = { tv: Tv, local: Laptop, join: Smartphone };

function waysToPlay(only?: Screen): Screen[] {
  if (only) return [only];
  return matchMedia("(max-width: 40rem)").matches ? ["join", "local"] : ["tv", "local", "join"];
}

function Opening({ offers, only, app }: { offers: Offer[]; only?: Screen; app?: AppParts }) {
  const { choice, onChoose, isAcceptable, form, rules } = useChoice(offers, only === "local");
  const [opening, setOpening] = useState<Screen>();
  const [refusal, setRefusal] = useState<string>();

  /** The way to play that waits for the server's password. */
  const [locked, setLocked] = useState<Screen>();

  /** Resolves to whether the password, or the lack of one, was accepted. */
  const create = async (screen: Screen, password?: string) => {
    const table = { ...wish(choice, screen === "local"), shared_screen: screen === "tv" };
    try {
      const { code, token } = await createTable(table, password);
      amendTicket(code, { screen, host: token });
      go(`${screen}/${code}`);
      return true;
    } catch (error) {
      if (codeOf(error) === "forbidden") return false;
      throw error;
    }
  };

  const open = async (screen: Screen) => {
    if (opening || !isAcceptable()) return;
    setOpening(screen);
    setRefusal(undefined);
    try {
      if (await create(screen)) return;
      setLocked(screen);
    } catch (error) {
      setRefusal(codeOf(error));
    }
    setOpening(undefined);
  };

  return (
    <PageLayout
      class={app ? "home with-app" : "home"}
      tools={
        <>
          {app?.tools}
          <Link to={`manual?game=${choice.offer.game}`} class="button quiet manual-link">
            <Icon of={BookOpen} /> <span>{t("manual")}</span>
          </Link>
        </>
      }
    >
      {app && <div class="home-app stack">{app.top}</div>}
      <div class="home-top">
        <h1>{t("home.title")}</h1>
        <TableCodeField small screen={only === "tv" ? "tv" : "join"} />
      </div>
      <div class="home-games stack">
        <YourTables from={only} except={app?.listed} />
        <GameCards offers={offers} chosen={choice.offer} onChoose={onChoose} />
      </div>
      <div class="home-side">
        <Crowd />
        <section class="paper card stack">
          {form}
          {waysToPlay(only).map((screen, index) => (
            <Button
              key={screen}
              kind={index === 0 ? "primary" : "plain"}
              class="way"
              icon={ICONS[screen]}
              smallPrint={t(`home.${screen}.small_print`)}
              data-screen={screen}
              aria-busy={opening === screen}
              onClick={() => open(screen)}
            >
              {t(`home.${screen}`)}
            </Button>
          ))}
          <p class="loss" role="alert">
            {refusal && refusalText({ code: refusal })}
          </p>
        </section>
      </div>
      {!only && <HallLinks except={app?.listed} />}
      {rules}
      {locked && (
        <PasswordSheet
          onPassword={(typed) => create(locked, typed)}
          onClose={() => setLocked(undefined)}
        />
      )}
    </PageLayout>
  );
}

/** With `only`, the one way to play that the address asked for. */
export default function Home({ only }: { only?: Screen }) {
  const [isApps] = useState(() => !only && isAppsTab());
  const home = (app?: AppParts) => (
    <Loaded from={loadOffers} fallback={<Trouble kind="down" />}>
      {(offers) => <Opening offers={offers} only={only} app={app} />}
    </Loaded>
  );
  return isApps ? <AppHome>{home}</AppHome> : home();
}
