/** The spreadsheet of one table or of many. Names are always text, and amounts numbers. */
import { render } from "preact";
import writeXlsxFile, { type CellObject, type Sheet } from "write-excel-file/universal";
import { sum } from "../../core/accounts";
import type { Account } from "../../core/protocol";
import { comparable, rankTogether } from "../../core/ranking";
import { loadRulebooks } from "../../core/rulebooks";
import type { SittingState } from "../../core/Sitting";
import { asPlayed } from "../../core/seats";
import type { Game } from "../../kit/game";
import { translator } from "../../kit/language";
import { moneyIn } from "../../kit/numbers";
import { SittingContext } from "../../kit/sitting";
import type { Way } from "../words/reasons";
import { loadWords } from "../words/words";
import { cashHeadings } from "./Flows";
import { Purpose } from "./Purpose";
import type { PlayerAccount, TableAccounts } from "./tableAccounts";
import { words } from "./words";

/** One player of one table. */
type Member = PlayerAccount & { of: TableAccounts };

/** A column that has no cell in any row is left out. */
type Column<Row> = [heading: string, cell: (row: Row) => CellObject | undefined];

/** In characters. */
const WIDTHS = { least: 12, most: 60, margin: 3 };
const HEADING: CellObject = {
  fontWeight: "bold",
  backgroundColor: "#f6e3bd",
  alignVertical: "top",
  wrap: true,
  height: 32,
};

/** In the format "@", a name such as "=1+1" stays text even if someone edits its cell. */
const text = (value?: string) => (value ? { type: String, value, format: "@" } : undefined);
const count = (value?: number): CellObject | undefined =>
  value === undefined ? undefined : { type: Number, value, align: "center" };

function amount(value: number, currency?: string): CellObject {
  const one = currency ? moneyIn(currency)(1) : "1";
  const format = one.replace(/[^1]+/g, '"$&"').replace("1", "#,##0");
  return { type: Number, value, format, align: "right" };
}

function total(value: number, currency?: string): CellObject {
  return { ...amount(value, currency), fontWeight: "bold" };
}

function sheet<Row>(name: string, rows: Row[], columns: Column<Row>[]): Sheet<Blob> {
  const filled = columns
    .map(([heading, cell]) => ({ heading, cells: rows.map(cell) }))
    .filter(({ cells }) => rows.length === 0 || cells.some(Boolean));
  const widthOf = (cells: (CellObject | undefined)[]) =>
    cells.reduce((most, cell) => Math.max(most, String(cell?.value ?? "").length), WIDTHS.least);
  return {
    sheet: name,
    stickyRowsCount: 1,
    orientation: "landscape",
    columns: filled.map(({ cells }) => ({
      width: Math.min(WIDTHS.most, widthOf(cells) + WIDTHS.margin),
    })),
    data: [
      filled.map(({ heading, cells }) => ({
        ...text(heading),
        ...HEADING,
        align: cells.find(Boolean)?.align,
      })),
      ...rows.map((_, row) => filled.map(({ cells }) => cells[row])),
    ],
  };
}

/** The columns that say whose row it is. */
function who(isRoom: boolean): Column<Member>[] {
  return [
    [words("column.table"), ({ of }) => text(isRoom ? of.name : undefined)],
    [words("column.player"), ({ player }) => text(player.name)],
  ];
}

function noteOn({ of, player }: Member): string {
  const notes = [
    player.bot && words(player.vacated ? "note.finished_by_bot" : "note.bot"),
    of.game.standing(of.view, player.seat).out,
    !of.view.result && words("note.unfinished"),
    of.isPartial && words("note.partial"),
  ];
  return notes.filter(Boolean).join(" · ");
}

/** A column for each label that any member has an amount under. */
function amountColumns(
  members: Member[],
  amountsOf: (member: Member) => [label: string, amount: number][],
): Column<Member>[] {
  const labels = new Set(members.flatMap(amountsOf).map(([label]) => label));
  return [...labels].map((label) => [
    label,
    (member) => {
      const under = amountsOf(member).filter(([other]) => other === label);
      return amount(sum(under.map(([, value]) => value)), member.of.currency);
    },
  ]);
}

/** Fortunes and points have a column each, since the tables may have played both kinds of game. */
function scoreColumns<Row>(
  hasMoney: (row: Row) => boolean,
  cell: (row: Row) => CellObject | undefined,
): Column<Row>[] {
  return [
    [words("column.fortune"), (row) => (hasMoney(row) ? cell(row) : undefined)],
    [words("column.points"), (row) => (hasMoney(row) ? undefined : cell(row))],
  ];
}

function rankingSheet(members: Member[], isRoom: boolean) {
  const placed = members.map((one) => ({
    ...one,
    atTable: one.place,
    table: one.of.table,
    currency: one.of.currency,
  }));
  const groups = comparable(placed);
  const rows = isRoom ? groups.flatMap((group) => rankTogether(group)) : placed;
  const gameOf = (game: string) => (groups.length > 1 ? translator(game)("name") : undefined);
  return sheet(words("sheet.ranking"), rows, [
    [words("column.game"), ({ table }) => text(gameOf(table.game))],
    [words("column.place"), ({ place }) => count(place)],
    ...who(isRoom),
    [words("column.place_at_table"), ({ atTable }) => (isRoom ? count(atTable) : undefined)],
    ...scoreColumns<Member>(
      ({ of }) => !!of.currency,
      ({ score, of }) => (score === undefined ? undefined : total(score, of.currency)),
    ),
    ...amountColumns(members, ({ parts }) => parts.map((part) => [part.label, part.amount])),
    [words("column.note"), (member) => text(noteOn(member))],
  ]);
}

function flowsSheet(members: Member[], isRoom: boolean) {
  const side = (way: Way): Column<Member>[] => {
    const totalsOf = ({ income, spending }: Member) => (way === "in" ? income : spending);
    const sign = way === "in" ? 1 : -1;
    const byReason = amountColumns(members, (member) =>
      [...totalsOf(member)]
        .sort(([, a], [, b]) => b - a)
        .map(([reason, value]) => [member.of.nameReason(reason, way), sign * value]),
    );
    const all = (member: Member) => sign * sum(totalsOf(member).values());
    return [...byReason, [words(`flows.${way}`), (one) => total(all(one), one.of.currency)]];
  };
  const headings = cashHeadings(members.map(({ of }) => of));
  return sheet(words("sheet.flows"), members, [
    ...who(isRoom),
    [headings.opening, ({ opening, of }) => total(opening, of.currency)],
    ...side("in"),
    ...side("out"),
    [headings.closing, ({ closing, of }) => total(closing, of.currency)],
    [words("column.note"), (member) => text(noteOn(member))],
  ]);
}

/** A game explains a payment with elements, such as a player's name, so they are drawn and read. */
function purposesOf({ of, player, lines }: Member): string[] {
  const { table, currency, game, view } = of;
  const list = document.createElement("ol");
  render(
    <SittingContext.Provider value={{ table, currency, game, view } as SittingState<Game>}>
      {lines.map((line, index) => (
        <li key={index}>
          <Purpose line={line} seat={player.seat} of={of} />
        </li>
      ))}
    </SittingContext.Provider>,
    list,
  );
  const purposes = Array.from(list.children, ({ textContent }) => textContent ?? "");
  render(null, list);
  return purposes;
}

/** Each player's statement in turn, so a payment between two players has a row for each. */
function paymentsSheet(members: Member[], isRoom: boolean) {
  const rows = members.flatMap((member) => {
    const { of, player, lines } = member;
    const purposes = purposesOf(member);
    return lines.map((line, index) => {
      const nameOf = (party: Account) => {
        if (typeof party !== "number") return words(`party.${party}`);
        const seated = of.table.seats.find(({ seat }) => seat === party);
        return seated && asPlayed(seated, line.version).name;
      };
      const { from, to, reason } = line.payment;
      const playedBy = nameOf(player.seat);
      return {
        ...member,
        line,
        number: index + 1,
        playedBy: playedBy === player.name ? undefined : playedBy,
        other: nameOf(line.gain > 0 ? from : to),
        kind: of.nameReason(reason, line.gain > 0 ? "in" : "out"),
        purpose: purposes[index],
      };
    });
  });
  return sheet(words("sheet.payments"), rows, [
    ...who(isRoom),
    [words("column.number"), ({ number }) => count(number)],
    [words("column.when"), ({ line }) => text(line.chapter)],
    [words("column.kind"), ({ kind }) => text(kind)],
    [words("column.purpose"), ({ purpose, kind }) => text(purpose === kind ? "" : purpose)],
    [words("column.other"), ({ other }) => text(other)],
    [words("column.amount"), ({ line, of }) => amount(line.gain, of.currency)],
    [words("column.balance"), ({ line, of }) => amount(line.balance, of.currency)],
    [words("column.played_by"), ({ playedBy }) => text(playedBy)],
  ]);
}

/** Every result that the tables remember, if any has played more than once. */
async function eveningSheets(tables: TableAccounts[], isRoom: boolean) {
  if (!tables.some(({ table }) => (table.results?.length ?? 0) > 1)) return [];
  const rows = tables.flatMap(({ name, table }) =>
    (table.results ?? []).flatMap((result) => result.ranking.map((one) => ({ name, result, one }))),
  );
  // A game's name comes with its card. One that is no longer installed goes by its id.
  await Promise.allSettled([...new Set(rows.map(({ result }) => result.game))].map(loadWords));
  const nameOf = (game: string) => (translator(game).has("name") ? translator(game)("name") : game);
  const ofPoints = (await loadRulebooks()).flatMap(({ game, has_money }) =>
    has_money ? [] : game,
  );
  return [
    sheet(words("sheet.evening"), rows, [
      [words("column.table"), ({ name }) => text(isRoom ? name : undefined)],
      [words("column.number"), ({ result }) => count(result.number)],
      [words("column.game"), ({ result }) => text(nameOf(result.game))],
      [words("column.place"), ({ one }) => count(one.place)],
      [words("column.player"), ({ one }) => text(one.name)],
      ...scoreColumns<(typeof rows)[number]>(
        ({ result }) => !ofPoints.includes(result.game),
        ({ one, result }) => amount(one.score, result.currency),
      ),
    ]),
  ];
}

export async function workbookOf(tables: TableAccounts[]): Promise<Blob> {
  const isRoom = tables.length > 1;
  const members = tables.flatMap((of) => of.players.map((player) => ({ ...player, of })));
  const sheets = [rankingSheet(members, isRoom)];
  const payers = members.filter(({ of }) => of.currency);
  if (payers.length > 0) sheets.push(flowsSheet(payers, isRoom), paymentsSheet(payers, isRoom));
  sheets.push(...(await eveningSheets(tables, isRoom)));
  return writeXlsxFile(sheets, { fontFamily: "Arial", fontSize: 10 }).toBlob();
}
