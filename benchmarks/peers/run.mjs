// node run.mjs boardgameio|colyseus --tables N --rate R --warmup S --seconds S
// Starts Redis and one peer's server, drives it with that peer's client library on the schedule
// of `tablee bench`, and prints the same figures as JSON. It reads /proc, so it needs Linux.
import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

const PLAYERS = 4;
const OPENED_AT_ONCE = 8;
const MICROSECONDS_A_TICK = 10_000;

process.env.NODE_ENV = "production";
console.log = console.info = console.error; // stdout is for the result
const names = ["tables", "rate", "warmup", "seconds"];
const options = Object.fromEntries(names.map((name) => [name, { type: "string" }]));
const { values, positionals } = parseArgs({ allowPositionals: true, options });
const [count, rate, warmup, seconds] = names.map((name) => Number(values[name]));
const [peer] = positionals;
const driver = await import(`./${peer}.mjs`);

const sum = (list) => list.reduce((a, b) => a + b, 0);
const proc = (pid, file) => readFileSync(`/proc/${pid}/${file}`, "utf8");
const cpuMicroseconds = ({ pid }) =>
  sum(proc(pid, "stat").split(") ")[1].split(" ").slice(11, 13).map(Number)) * MICROSECONDS_A_TICK;
const residentKb = ({ pid }) => Number(proc(pid, "status").match(/VmRSS:\s+(\d+)/)[1]);

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

const children = [];
process.on("exit", () => children.map((child) => child.kill("SIGKILL")));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const redisPort = await freePort();
const redis = spawn("redis-server", ["--bind", "127.0.0.1", "--port", redisPort, "--save", ""]);
children.push(redis);
await new Promise((ready) => redis.stdout.on("data", (out) => /Ready to/.test(out) && ready()));
const port = await freePort();
const server = fork(new URL("server.mjs", import.meta.url), [peer, port, redisPort], {
  stdio: ["ignore", 2, 2, "ipc"],
});
children.push(server);
await once(server, "message");
const emptyKb = sum(children.map(residentKb));

let latencies = [];

// A move that finds its table busy waits, and its wait counts in its latency.
async function openTable() {
  const slots = [];
  let played = 0;
  const { sockets, move } = await driver.openTable(`http://127.0.0.1:${port}`, (moves) => {
    if (moves !== played + 1) return;
    played = moves;
    latencies.push(performance.now() - slots.shift());
    if (slots.length) move(played % PLAYERS);
  });
  function giveSlot(due) {
    slots.push(slots.length ? due : performance.now());
    if (slots.length === 1) move(played % PLAYERS);
  }
  return { slots, giveSlot, sockets: sockets.map((socket) => socket._socket) };
}

const tables = [];
let opened = 0;
async function keepOpening() {
  while (opened++ < count) tables.push(await openTable());
}
await Promise.all(Array.from({ length: OPENED_AT_ONCE }, keepOpening));
const sockets = tables.flatMap((table) => table.sockets);

const start = performance.now();
let slot = 0;
const dealer = setInterval(() => {
  const dueAt = () => start + (slot * 1000) / (count * rate);
  for (; dueAt() <= performance.now(); slot++) tables[slot % count].giveSlot(dueAt());
}, 1);

const counters = () => ({
  wallMs: performance.now(),
  server: cpuMicroseconds(server),
  redis: cpuMicroseconds(redis),
  generator: cpuMicroseconds(process),
  bytes: sum(sockets.map((socket) => socket.bytesRead)),
});
await sleep(warmup * 1000);
latencies = [];
const before = counters();
await sleep(seconds * 1000);
clearInterval(dealer);
const after = counters();
const moves = latencies.length;
const fullKb = sum(children.map(residentKb));
await sleep(2000);

const used = (name) => after[name] - before[name];
const perMove = (amount) => Math.round(amount / moves);
latencies.sort((a, b) => a - b);
const percentile = (share) => +latencies[Math.floor(share * (latencies.length - 1))].toFixed(2);
const unfinished = sum(tables.map((table) => table.slots.length));
const figures = {
  tables: count,
  moves,
  moves_per_second: +((moves * 1000) / used("wallMs")).toFixed(1),
  latency_ms: { p50: percentile(0.5), p90: percentile(0.9), p99: percentile(0.99) },
  errors: unfinished ? { unfinished } : {},
  bytes_per_move_and_socket: perMove(used("bytes") / (PLAYERS + 1)),
  generator_cpu_percent: Math.round(used("generator") / used("wallMs") / 10),
  cpu_us_per_move: {
    total: perMove(used("server") + used("redis")),
    server: perMove(used("server")),
    redis: perMove(used("redis")),
  },
  kb_per_table: Math.round((fullKb - emptyKb) / count),
};
process.stdout.write(`${JSON.stringify(figures)}\n`, () => process.exit());
