/** All that the results say of a table's game: who stands where, and where any money went. */
import { accountOf, type CashAccount, fetchWholeStory, type Story } from "../../core/accounts";
import type { GameEvent, Player, PublicTable, View } from "../../core/protocol";
import { partsOf, rankTogether } from "../../core/ranking";
import { asPlayed } from "../../core/seats";
import type { Game } from "../../kit/game";
import { t, translator } from "../../kit/language";
import { scoreOf } from "../../kit/scores";
import { loadGame } from "../catalogue/catalogue";
import { loadReasons, type NameReason } from "../words/reasons";

const NO_PAYMENTS: Story = { entries: [], isPartial: false };

/** A table as its socket last showed it, under the name that people know it by. */
export interface PlayedTable {
  name: string;
  table: PublicTable;
  view: View;
  version: number;
  /** As its sitting has it. A game of points has none. */
  currency?: string;
}

export interface PlayerAccount extends CashAccount {
  player: Player;
  /** Both are absent while points are hidden. */
  place?: number;
  score?: number;
  /** What makes up the score. A debt is negative. */
  parts: { label: string; amount: number }[];
  isOut: boolean;
}

export interface TableAccounts extends PlayedTable {
  game: Game;
  nameReason: NameReason;
  /** The game's first payments are not known. */
  isPartial: boolean;
  /** The best comes first. */
  players: PlayerAccount[];
}

/** By the game's result, or by the scores so far if it has none yet. */
export function standings(game: Game, { table, view }: PlayedTable) {
  const gameWords = translator(table.game);
  // As in a result, so that tables that have finished and tables that have not share a column.
  const cashLabel = gameWords.has("part.cash") ? gameWords("part.cash") : t("books.cash");
  const standingOf = (player: Player) => {
    const standing = game.standing(view, player.seat);
    const { cash, out, parts = [] } = standing;
    return {
      player: asPlayed(player),
      cash,
      score: scoreOf(standing),
      parts: cash === undefined ? parts : [{ label: cashLabel, amount: cash }, ...parts],
      isOut: out !== undefined,
    };
  };
  const { result } = view;
  if (!result) return rankTogether(table.seats.map(standingOf));
  return result.ranking.map((seat) => ({
    ...standingOf(table.seats.find((player) => player.seat === seat) as Player),
    place: result.places[seat] ?? 0,
    score: result.scores[seat] ?? 0,
    parts: partsOf(result, seat).map(([part, amount]) => ({
      label: gameWords(`part.${part}`),
      amount,
    })),
  }));
}

export async function readAccounts(played: PlayedTable): Promise<TableAccounts> {
  const { table, view, version, currency } = played;
  const [game, nameReason, { entries, isPartial }] = await Promise.all([
    loadGame(table.game),
    loadReasons(table.game),
    currency ? fetchWholeStory(table.code, table.games, version) : NO_PAYMENTS,
  ]);
  const players = standings(game, played).map((standing) => {
    const { seat } = standing.player;
    const chapters = game.chapter && {
      of: (event: GameEvent) => game.chapter?.(event, view),
      current: game.progress(view, seat),
    };
    const account = accountOf(seat, standing.cash ?? 0, entries, chapters);
    return { ...standing, ...account };
  });
  return { ...played, game, nameReason, isPartial, players };
}

/** Of the tables that have begun a game. */
export function readAllAccounts(tables: PlayedTable[]): Promise<TableAccounts[]> {
  return Promise.all(tables.filter(({ table }) => table.status !== "lobby").map(readAccounts));
}
