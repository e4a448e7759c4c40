// The README's demo, through a client generated from the OpenAPI document.
import createClient from "openapi-fetch";
import type { components, paths, webhooks } from "./turnback.js";

type Schemas = components["schemas"];
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type ResultMessage = webhooks["result"]["post"]["requestBody"]["content"]["application/json"];

export const exactly: [
  Same<Schemas["Position"]["table"]["turn"], number>,
  Same<Schemas["Frame"]["table"]["turn"], number>,
  Same<Schemas["Cards"]["cards"][number]["full_name"], string>,
  Same<Extract<Schemas["LorcanaAction"], { type: "quest" }>["character"], string>,
  Same<Extract<Schemas["MatchEvent"]["facts"][number], { type: "lost_life" }>["life"], number>,
  Same<ResultMessage["wins_a"], number>,
] = [true, true, true, true, true, true];
// @ts-expect-error Questing takes a character.
export const incomplete: Schemas["Answer"] = { decision: 1, action: { type: "quest" } };

function ok<T>({ data, error }: { data?: T; error?: unknown }): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

const pause = () => new Promise((resolve) => setTimeout(resolve, 20));

export async function demo(baseUrl: string, adminToken: string) {
  const as = (token?: string) =>
    createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const admin = as(adminToken);
  const created = ok(
    await admin.POST("/api/v1/matches", {
      body: { game: "dolven", seats: [{ name: "Me" }, { bot: "greedy" }] },
    }),
  );
  const me = as(created.seats[0].token);
  const path = { match_id: created.id };
  const params = { path };

  for (let moves = 0; moves < 3; await pause()) {
    const { decision } = ok(await me.GET("/api/v1/matches/{match_id}", { params }));
    if (!decision) continue;
    const body = { decision: decision.id, action: decision.actions[0].action };
    ok(await me.POST("/api/v1/matches/{match_id}/actions", { params, body }));
    moves += 1;
  }

  const earlier = ok(
    await me.GET("/api/v1/matches/{match_id}", { params: { path, query: { at: 2 } } }),
  );
  const dispute = ok(
    await me.POST("/api/v1/matches/{match_id}/disputes", {
      params,
      body: { seq: 3, reason: "Wrong card" },
    }),
  );
  ok(
    await admin.POST("/api/v1/matches/{match_id}/disputes/{dispute_id}/ruling", {
      params: { path: { ...path, dispute_id: dispute.id } },
      body: { outcome: "rewind", to: 2, remedy: "reshuffle", reason: "Agreed" },
    }),
  );
  ok(await me.POST("/api/v1/matches/{match_id}/concede", { params }));
  const { result } = ok(await admin.POST("/api/v1/matches/{match_id}/reveal", { params }));
  const log = ok(await me.GET("/api/v1/matches/{match_id}/export", { params, parseAs: "text" }));

  const { id } = ok(
    await admin.POST("/api/v1/tournaments", {
      body: { name: "Bots", format: "single_elimination", game: "dolven", best_of: 1, auto_advance: true },
    }),
  );
  const event = { params: { path: { tournament_id: id } } };
  for (const name of ["Bot 1", "Bot 2"]) {
    const body = { name, bot: "greedy" } as const;
    ok(await admin.POST("/api/v1/tournaments/{tournament_id}/players", { ...event, body }));
  }
  ok(await admin.POST("/api/v1/tournaments/{tournament_id}/rounds", { ...event, body: { number: 1 } }));
  while (!ok(await admin.GET("/api/v1/tournaments/{tournament_id}", event)).winner) await pause();
  const { standings } = ok(await admin.GET("/api/v1/tournaments/{tournament_id}/standings", event));

  return {
    turn: earlier.table.turn,
    counters: earlier.table.counters.length,
    reason: result?.reason,
    hasLog: log.includes(created.id),
    champion: standings[0].name,
  };
}
