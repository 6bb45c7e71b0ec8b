import { databaseAnswers } from "~/domain/health.server";

export async function loader(): Promise<Response> {
  const isWell = await databaseAnswers();
  return new Response(isWell ? "ok\n" : "The database does not answer\n", {
    status: isWell ? 200 : 503,
    headers: { "Cache-Control": "no-store" },
  });
}
