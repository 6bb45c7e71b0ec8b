import { Readable } from "node:stream";
import { createReadableStreamFromReadable } from "@react-router/node";
import { found } from "~/.server/web/respond";
import { dayOf } from "~/domain/shared/time";
import { exportCsv } from "~/domain/workflows/sheets/export.server";
import { EXPORT_NAMES } from "~/domain/workflows/sheets/export-names";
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
