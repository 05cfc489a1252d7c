/** A seat's controls never mix two versions of the table, and a TV has none. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { Connection } from "../src/core/Connection";
import { type Controls, controlsOf, type Pacing } from "../src/core/controls";
import { Sitting } from "../src/core/Sitting";
import type { Director } from "../src/core/scene";
import { Signal } from "../src/core/signal";
import { amendTicket, type Screen } from "../src/core/tickets";
import { isAlike } from "../src/features/plain/alike";
import { page } from "../src/kit/browser/page";
import { type Json, network, newBrowser, pass } from "./support/browser";
import { CODE, Table } from "./support/table";

const BEAT_MS = 1000;
const BID = { type: "bid" };
const PLAIN: Pacing = {
  isAlike: (shown, latest, seat) => isAlike(["players"], shown, latest, seat),
};

async function sit(pacing: Pacing, screen: Screen = "join") {
  const table = new Table("Léa", "Tom");
  table.view = { ...table.view, waiting_for: [0, 1], players: { 0: {}, 1: {} } };
  network.onCall = () => ({ first: 0, entries: [] });
  amendTicket(CODE, { host: "léa", seats: { 0: "léa" } });
  const connection = new Connection(CODE, screen, page);
  await pass(10);
  const director: Director = { step: (view) => view, cue: () => ({ ms: BEAT_MS }) };
  const device = { play() {}, settle() {}, speed: new Signal(1) };
  const sitting = new Sitting(connection, { ...director, ...pacing, currency: "USD" }, device);
  const stop = sitting.follow();
  const { playback } = sitting.state;
  const controls = () =>
    controlsOf(sitting.state, playback.played.value, 0) as Controls<Json, Json>;
  const leave = () => [stop(), connection.close()];
  return { table, sitting, playback, controls, leave };
}

function nextRound(table: Table, events: number): void {
  const round = table.version + 1;
  const you = { host: false, seats: { 0: { actions: [], secret: round } } };
  table.update({ round }, { you, events: Array(events).fill(BID) });
}

test("whenever moves come, the secret and the tap are of the round on show", async () => {
  const steps = fc.array(fc.record({ events: fc.nat(3), waitMs: fc.nat(3 * BEAT_MS) }));
  const holds = fc.asyncProperty(steps, async (moves) => {
    newBrowser();
    const { table, playback, controls, leave } = await sit(PLAIN);
    for (const { events, waitMs } of moves) {
      nextRound(table, events);
      await pass(waitMs);
      const { round } = playback.scene.value.view as Json;
      const { view, hand, send } = controls();
      expect([view.round, hand.secret]).toEqual([round, round]);

      const before = network.heard("command").length;
      const sent = send(BID);
      const frames = network.heard("command").slice(before);
      expect(frames.map(({ version }) => version)).toEqual(round === table.version ? [round] : []);
      for (const { id } of frames) network.line.say({ type: "ack", id });
      await sent;
    }
    leave();
  });
  await fc.assert(holds);
});

test.each([
  ["another's answer", { players: { 1: { bid: 20 } }, waiting_for: [0] }, [1]],
  ["a new price, though the actions are the same", { price: 20 }, []],
  ["a change to this seat", { players: { 0: { cash: 5 } } }, []],
  ["the end of this seat's question", { waiting_for: [1] }, []],
])("a tap while %s plays out", async (_, patch, versions) => {
  const { table, controls } = await sit(PLAIN);
  table.update(patch, { events: [BID] });
  void controls().send(BID);
  expect(network.heard("command").map(({ version }) => version)).toEqual(versions);
});

test.each([
  ["the turn passes between others", { turn: 2, waiting_for: [2], deadline_for: [2] }, [2]],
  ["the price changes too", { turn: 2, waiting_for: [2], price: 20 }, []],
  ["the turn comes to this seat", { turn: 0, waiting_for: [0] }, []],
])("a tap out of turn while %s", async (_, patch, versions) => {
  const { table, controls } = await sit(PLAIN);
  table.update({ turn: 1, waiting_for: [1], deadline: 5, deadline_for: [1] }, { events: [] });
  table.update({ ...patch, deadline: 9 }, { events: [BID] });
  void controls().send(BID);
  expect(network.heard("command").map(({ version }) => version)).toEqual(versions);
});

test("one seat's answer to a timed question leaves another's open", async () => {
  const { table, controls } = await sit(PLAIN);
  table.update({ deadline: 5, deadline_for: [0, 1] }, { events: [] });
  table.update({ waiting_for: [0], deadline_for: [0] }, { events: [BID] });
  expect(controls().isOutdated).toBe(false);
});

test("a game that runs ahead gets the latest view, hand and version together", async () => {
  const { table, controls } = await sit({ runsAhead: true });
  nextRound(table, 1);
  const { view, hand, send } = controls();
  void send(BID);
  expect([view.round, hand.secret, network.heard("command")[0].version]).toEqual([2, 2, 2]);
});

test("a TV holds no seat, even when its host's token is a seat's", async () => {
  const { table, sitting, controls } = await sit(PLAIN, "tv");
  expect([sitting.state.mine, controls()]).toEqual([[], undefined]);
  nextRound(table, 0);
  expect(JSON.stringify(sitting.state.you)).not.toContain("secret");
});
