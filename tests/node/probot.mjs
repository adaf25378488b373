// The benchmark's peer: a Probot app that acknowledges at once and stores nothing.
import { pino } from "pino";
import { Probot, Server } from "probot";

const { PORT, APP_ID, PRIVATE_KEY, WEBHOOK_SECRET, GITHUB_API_URL } = process.env;
const server = new Server({
  host: "127.0.0.1",
  port: Number(PORT),
  log: pino({ level: "error" }),
  Probot: Probot.defaults({
    appId: APP_ID,
    privateKey: PRIVATE_KEY,
    secret: WEBHOOK_SECRET,
    baseUrl: GITHUB_API_URL,
    logLevel: "error",
  }),
});
await server.load((app) => app.on("pull_request", () => {}));
await server.start();
