// The measured process, started by run.mjs.
import { Redis } from "ioredis";

const [peer, port, redisPort] = process.argv.slice(2);
const { serve } = await import(`./${peer}.mjs`);
await serve(Number(port), new Redis(Number(redisPort), "127.0.0.1"));
process.on("disconnect", () => process.exit());
process.send("ready");
