import { Readable } from "node:stream";
import { createReadableStreamFromReadable } from "@react-router/node";
import { found } from "~/.server/http/respond";
import { exportCsv } from "~/domain/sheets/export.server";
import { EXPORT_NAMES } from "~/domain/sheets/export-names";
import { dayOf } from "~/domain/time/riyadh";
import type { Route } from "./+types/export";

export function loader({ params }: Route.LoaderArgs): Response {
  const name = found(EXPORT_NAMES.find((candidate) => candidate === params.name));
  return new Response(createReadableStreamFromReadable(Readable.from(exportCsv(name), { objectMode: false })), {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}-${dayOf(new Date())}.csv"`,
    },
  });
}
