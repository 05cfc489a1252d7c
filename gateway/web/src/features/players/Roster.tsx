import { Ellipsis } from "lucide";
import { powersOver } from "../../core/powers";
import type { Player, Seat } from "../../core/protocol";
import { isOffline, seated, upcoming } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Character, COLOURS, isolated, PlayerName, Token } from "../../kit/Player";
import { Sheet } from "../../kit/Sheet";
import { figureOf, useScores } from "../../kit/scores";
import { useMoney, useSitting } from "../../kit/sitting";
import { useStateFor } from "../../kit/useStateFor";
import { SeatTools } from "./SeatTools";
import { Attendance } from "./Standings";

function Role({ player }: { player: Player }) {
  const money = useMoney();
  const write = useScores();
  const { table, game, view, quotes, presence, screen } = useSitting();
  const { seat } = player;
  const standing = table.status === "playing" && game.standing(view, seat, quotes);
  const { head_start, head_start_seats } = upcoming(table).options;
  const isAhead = !standing && (head_start_seats as Seat[] | undefined)?.includes(seat);
  const words = [
    standing && (standing.out ?? write(figureOf(standing))),
    !standing && t("player.order", { place: seated(table).indexOf(player) + 1 }),
    // On a shared computer every seat is a host's.
    screen !== "local" &&
      table.hosts.includes(seat) &&
      t(seat === table.acting_host ? "player.acting_host" : "player.host"),
    isOffline(player, presence) && t("player.offline_short"),
    player.level && t(`bot.${player.level}`),
  ];
  return (
    <small class="roster-role">
      <Attendance player={player} />{" "}
      {isAhead && head_start !== 0 && (
        <b class="head-start">
          <span class="unseen">{t("player.head_start")}</span>
          {money(Number(head_start), { signed: true })}
        </b>
      )}{" "}
      {words.filter(Boolean).join(" · ")}
    </small>
  );
}

/** The players in playing order, each with what this device may do about them. */
export function Roster({ chairs = 0 }: { chairs?: number }) {
  const sitting = useSitting();
  const { table } = sitting;
  const players = seated(table);
  // The sheet closes at a handover, since the code that it shows has then been used.
  const handovers = players.reduce((sum, player) => sum + (player.handovers ?? 0), 0);
  const [chosen, choose] = useStateFor<Seat>(handovers);
  const hasTools = (player: Player) => Object.values(powersOver(sitting, player)).includes(true);
  const free = COLOURS.filter((colour) => players.every((player) => player.colour !== colour));
  const empty = free.slice(0, Math.max(0, chairs - players.length));
  return (
    <>
      <ol class="roster" aria-label={t("players")}>
        {players.map((player) => (
          <li key={player.seat} class="paper pop">
            <Token seat={player.seat} />
            <PlayerName seat={player.seat} token={false} />
            <Role player={player} />
            {hasTools(player) && (
              <Button
                kind="quiet"
                icon={Ellipsis}
                label={t("player.manage", { name: isolated(player.name) })}
                onClick={() => choose(player.seat)}
              />
            )}
          </li>
        ))}
        {empty.map((colour) => (
          <li key={`chair ${colour}`} class="chair">
            <Character colour={colour} />
            {t("lobby.free")}
          </li>
        ))}
      </ol>
      {chosen !== undefined &&
        players.some((player) => player.seat === chosen && hasTools(player)) && (
          <Sheet title={<PlayerName seat={chosen} />} onClose={() => choose(undefined)}>
            <SeatTools seat={chosen} onDone={() => choose(undefined)} />
          </Sheet>
        )}
    </>
  );
}
