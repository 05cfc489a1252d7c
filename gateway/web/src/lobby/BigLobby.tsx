import { UserPlus } from "lucide";
import { useEffect } from "preact/hooks";
import { t } from "../kit/language";
import { play } from "../kit/sound";
import { Crowd } from "../pages/Crowd";
import { OneField } from "../pages/OneField";
import { Roster } from "../table/Roster";
import { useSitting } from "../table/sitting";
import { Invitation } from "./Invitation";
import { useSeating } from "./Join";
import { Billing, LobbyNote, LobbyTools, Start } from "./parts";

function AddPlayers() {
  return (
    <div class="stack add-players">
      <Crowd />
      <h2>{t("local.title")}</h2>
      <p class="soft">{t("local.note")}</p>
      <OneField
        label={t("local.name")}
        submit={t("local.add")}
        icon={UserPlus}
        input={{ dir: "auto" }}
        onSubmit={useSeating()}
      />
    </div>
  );
}

export function BigLobby() {
  const { table, screen } = useSitting();
  const count = table.seats.length;
  useEffect(() => {
    if (count > 0) play("pop");
  }, [count]);
  return (
    <main class="big-lobby">
      <section class="paper card lobby-door">
        {screen === "tv" ? <Invitation /> : <AddPlayers />}
      </section>
      <div class="lobby-room">
        <Billing />
        <Roster chairs={table.max_seats} />
        <LobbyNote />
        <LobbyTools />
        <Start />
      </div>
    </main>
  );
}
