// boardgame.io as its deployment guide sets it up, but on loopback only.
const { parseArgs } = require("node:util");
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");
const game = require("./game.js");

const { values } = parseArgs({
  options: { port: { type: "string" }, database: { type: "string" }, deltas: { type: "boolean" } },
});

const server = Server({
  games: [game(values.deltas ?? false)],
  db: values.database ? new PostgresStore(values.database, { logging: false }) : undefined,
  origins: [Origins.LOCALHOST],
});

// `port` goes straight to Node's `listen`, and is the only way to name an address.
server.run({ port: { host: "127.0.0.1", port: Number(values.port) } });
