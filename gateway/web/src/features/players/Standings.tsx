import { Bot, Crown, type IconNode, KeyRound, WifiOff } from "lucide";
import { useRef } from "preact/hooks";
import type { Player, Seat } from "../../core/protocol";
import { isOffline } from "../../core/seats";
import type { Standing } from "../../kit/game";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { colourOf, PlayerName, Token } from "../../kit/Player";
import { figureOf, scoreOf, useScores } from "../../kit/scores";
import { useMoney, useScene, useSitting } from "../../kit/sitting";

function Mark({ icon, label }: { icon: IconNode; label: string }) {
  return (
    <span class="attendance" role="img" aria-label={label} title={label}>
      <Icon of={icon} />
    </span>
  );
}

/** Marks a seat that a bot plays, or whose phone is not connected. */
export function Attendance({ player }: { player: Player }) {
  const { presence } = useSitting();
  if (player.bot) return <Mark icon={Bot} label={t("player.bot")} />;
  if (player.stand_in) return <Mark icon={Bot} label={t("player.stand_in")} />;
  return isOffline(player, presence) ? <Mark icon={WifiOff} label={t("player.offline")} /> : null;
}

export function HostMark({ seat }: { seat: Seat }) {
  const isHost = useSitting().table.hosts.includes(seat);
  return isHost ? <Mark icon={KeyRound} label={t("player.host")} /> : null;
}

/** The players of the game on show. Once it has ended, the table's seats are the next game's. */
export function usePlayers(): Player[] {
  const { table, view } = useSitting();
  const order = useRef<Seat[] | undefined>(undefined);
  if (!view.result) order.current = table.seats.map(({ seat }) => seat);
  const seats = order.current ?? view.result?.ranking ?? [];
  return seats.flatMap((seat) => table.seats.filter((player) => player.seat === seat));
}

/** Where each player stands in the scene. Those who are out come after every place. */
export function useStandings(): (Standing & { player: Player; place: number; score?: number })[] {
  const { game, quotes } = useSitting();
  const { view } = useScene();
  const rows = usePlayers().map((player) => ({
    player,
    ...game.standing(view, player.seat, quotes),
  }));
  const rivals = rows.filter(({ out }) => !out);
  return rows.map((row) => {
    const { seat } = row.player;
    const score = view.result?.scores[seat] ?? scoreOf(row);
    // No comparison with a hidden score holds, so everyone is then level.
    const ahead = rivals.filter((rival) => row.out || Number(scoreOf(rival)) > Number(score));
    const points = row.cash === undefined ? score : undefined;
    return { ...row, score, points, place: view.result?.places[seat] ?? 1 + ahead.length };
  });
}

/** Each player's figure, rank and a bar for their score. On a shared computer, `onPick` hands them the controls. */
export function Standings({ onPick }: { onPick?(seat: Seat): void }) {
  const write = useScores();
  const { mine } = useSitting();
  const { view } = useScene();
  const rows = useStandings();
  const isLevel = rows.every(({ out, place }) => out || place === 1);
  const scores = rows.filter(({ out }) => !out).map(({ score = 0 }) => score);
  const [lowest, highest] = [Math.min(0, ...scores), Math.max(...scores)];
  const size = rows.length > 5 ? "many" : rows.length > 3 ? "few" : "fewest";
  return (
    <ol class="standings" data-size={size} aria-label={t("players")}>
      {rows.map((row) => {
        const { player, place, score, out, detail, rowClass } = row;
        const figure = figureOf(row);
        const { seat } = player;
        const isLeading = place === 1 && !out && !isLevel;
        const Row = onPick && mine.includes(seat) ? "button" : "div";
        return (
          <li key={seat} class={rowClass} style={{ "--colour": colourOf(player.colour) }}>
            <Row
              class={`standing paper ${out ? "out" : ""} ${isLeading ? "leading" : ""}`}
              data-account={seat}
              aria-current={view.waiting_for.includes(seat)}
              onClick={Row === "button" ? () => onPick?.(seat) : undefined}
            >
              <Token seat={seat} />
              <span class="standing-name">
                <PlayerName seat={seat} token={false} />
                <Attendance player={player} />
              </span>
              {!out && !isLevel && (
                <span class="standing-place">
                  {isLeading && <Icon of={Crown} />}
                  {t("place", { place })}
                </span>
              )}
              <b key={figure} class={`standing-cash ${Number(figure) < 0 ? "loss" : ""}`}>
                {out ?? write(figure)}
              </b>
              {!out && <small class="standing-detail">{detail}</small>}
              {!out && score !== undefined && (
                <span class="standing-race" aria-hidden="true">
                  <i style={{ width: `${(100 * (score - lowest)) / (highest - lowest || 1)}%` }} />
                </span>
              )}
            </Row>
          </li>
        );
      })}
    </ol>
  );
}

/** The others' figures in one line, for a game with no TV. */
export function Rivals({ me }: { me: Seat }) {
  const money = useMoney();
  const write = useScores();
  const rivals = useStandings().filter(({ player }) => player.seat !== me);
  const compact = rivals.length > 3;
  const written = (figure?: number) =>
    compact && figure !== undefined ? money(figure, { compact }) : write(figure);
  return (
    <ul class={`rivals ${compact ? "compact" : ""}`} aria-label={t("players")}>
      {rivals.map(({ player, out, ...standing }) => (
        <li key={player.seat}>
          <span>
            <Token seat={player.seat} />
            <bdi class="unseen">{player.name}</bdi>
            <Attendance player={player} />
          </span>
          {out ? (
            <span role="img" aria-label={out}>
              —
            </span>
          ) : (
            written(figureOf(standing))
          )}
        </li>
      ))}
    </ul>
  );
}
