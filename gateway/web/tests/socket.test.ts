/** A bad network loses no request and doubles none, and a dead socket is replaced in time. */
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { TableSocket } from "../src/core/TableSocket";
import { page } from "../src/kit/browser/page";
import { network, newBrowser, pass, setHidden } from "./support/browser";
import { CODE, Table } from "./support/table";

const MOVE = { type: "command", seat: 0, version: 1, command: { type: "roll" } };

async function connected(table = new Table("Léa")) {
  const socket = new TableSocket(CODE, page, () => ["léa"], vi.fn());
  await pass(10);
  return { socket, table };
}

function answerLast(frame: object): void {
  network.line.say({ id: network.line.heard.at(-1).id, ...frame });
}

test("it dials below the page's own address, and says hello with its tokens", async () => {
  const { socket } = await connected();
  expect(network.line.url).toBe(`wss://tablee.test/games/ws/${CODE}`);
  expect(network.line.heard).toEqual([{ type: "hello", tokens: ["léa"] }]);
  expect(socket.status.value).toBe("up");
});

describe("a request", () => {
  test("made offline is sent once, after the hello, when the network is back", async () => {
    const { socket } = await connected();
    network.cut();
    const answer = socket.request(MOVE);
    await pass(20_000);
    expect([socket.status.value, socket.busy.value]).toEqual(["down", true]);

    network.isUp = true;
    await pass(2600);
    expect(network.line.heard.map(({ type }) => type)).toEqual(["hello", "command"]);
    answerLast({ type: "ack" });
    expect([await answer, socket.busy.value]).toEqual([undefined, false]);
  });

  test("whose outcome is open, or whose answer is lost, is resent unchanged", async () => {
    const { socket } = await connected();
    const answer = socket.request(MOVE);
    answerLast({ type: "error", code: "unavailable" });
    expect(socket.stalled.value).toBe(true);
    await pass(1000);
    network.line.drop();
    await pass(1000);
    answerLast({ type: "ack" });
    expect([await answer, socket.stalled.value]).toEqual([undefined, false]);

    network.line.drop();
    await pass(10_000);
    const sent = network.heard("command");
    expect(sent).toEqual(Array(3).fill({ ...MOVE, id: sent[0].id }));
  });

  test("that is refused gives the refusal, and is not sent again", async () => {
    const { socket } = await connected();
    const answer = socket.request(MOVE);
    answerLast({ type: "error", code: "stale" });
    network.line.drop();
    await pass(10_000);
    expect(await answer).toMatchObject({ code: "stale" });
    expect(network.heard("command")).toHaveLength(1);
  });

  test("is answered in the end, under one id, whatever the network does meanwhile", async () => {
    const mishaps = fc.constantFrom("tap", "cut", "mend", "silence", "stall", "wake");
    const script = fc.array(fc.tuple(mishaps, fc.nat(5000)), { minLength: 5, maxLength: 20 });
    const holds = fc.asyncProperty(script, async (steps) => {
      newBrowser();
      const { socket } = await connected();
      const greet = network.onFrame;
      let isStalled = false;
      network.onFrame = (frame, line) => {
        if (frame.type !== "command") return greet(frame, line);
        const answer = isStalled ? { type: "error", code: "unavailable" } : { type: "ack" };
        setTimeout(() => line.say({ id: frame.id, ...answer }), 500);
      };
      let [taps, acks] = [0, 0];
      const happen = {
        tap: () => socket.request({ ...MOVE, version: taps++ }).then((no) => no ?? acks++),
        cut: () => network.cut(),
        mend: () => Object.assign(network, { isUp: true }),
        silence: () => Object.assign(network.line, { isSilent: true }),
        stall: () => (isStalled = !isStalled),
        wake: () => setHidden(false),
      };
      for (const [mishap, ms] of steps) {
        void happen[mishap]();
        await pass(ms);
      }
      happen.mend();
      isStalled = false;
      await pass(15_000);
      const distinct = new Set(network.heard("command").map((frame) => JSON.stringify(frame)));
      expect([acks, distinct.size, socket.status.value]).toEqual([taps, taps, "up"]);
      socket.close();
    });
    await fc.assert(holds, { numRuns: 50 });
  });
});

test("a question is asked once, and has no answer if the socket goes down", async () => {
  const { socket } = await connected();
  const answer = socket.ask({ type: "hint", seat: 0 });
  network.line.drop();
  await pass(10_000);
  expect(await answer).toBeUndefined();
  expect(network.heard("hint")).toHaveLength(1);
});

describe("a socket", () => {
  test("that answers its pings is kept", async () => {
    await connected();
    await pass(120_000);
    expect(network.lines).toHaveLength(1);
  });

  test("that has gone silent is replaced within 7 seconds", async () => {
    const { socket } = await connected();
    network.line.isSilent = true;
    await pass(7000);
    expect([network.lines.length, socket.status.value]).toEqual([2, "up"]);
  });

  test.each([
    ["is unlocked", () => setHidden(false)],
    ["comes back to the page", () => window.dispatchEvent(new Event("pageshow"))],
    ["finds a network", () => window.dispatchEvent(new Event("online"))],
  ])("that died unseen is replaced within 3 seconds when the phone %s", async (_, wake) => {
    const { socket } = await connected();
    network.line.isSilent = true;
    wake();
    // The third second is for the network.
    await pass(2000);
    expect([network.lines.length, socket.status.value]).toEqual([2, "up"]);
  });

  test("that is replaced to say hello again is no lost connection", async () => {
    const { socket } = await connected();
    const greeted = socket.greetAgain();
    expect(socket.status.value).toBe("connecting");
    await pass(1000);
    await greeted;
    expect(network.heard("hello")).toHaveLength(2);
  });

  test("that is closed dials no more, and leaves no timer behind", async () => {
    const { socket } = await connected();
    socket.close();
    setHidden(false);
    window.dispatchEvent(new Event("offline"));
    await pass(60_000);
    expect([network.lines.length, vi.getTimerCount()]).toEqual([1, 0]);
  });
});

describe("a table that is not there", () => {
  const missing = () => Object.assign(new Table("Léa"), { refusal: "no_such_table" });

  test("is looked for less and less often, and found once it is back", async () => {
    const { socket, table } = await connected(missing());
    const looks = [];
    for (const seconds of [2, 4, 8, 15, 15]) {
      await pass(seconds * 1000);
      looks.push(network.lines.length);
    }
    expect(looks).toEqual([2, 3, 4, 5, 6]);
    table.refusal = undefined;
    await pass(15_000);
    expect(socket.status.value).toBe("up");
  });

  test("is not looked for by a hidden page, until it wakes", async () => {
    await connected(missing());
    setHidden(true);
    await pass(60_000);
    expect(network.lines).toHaveLength(1);
    setHidden(false);
    await pass(10);
    expect(network.lines).toHaveLength(2);
  });
});
