import { PICTURE_TYPES, parsePictureName } from "~/domain/media/pictures";
import { readPicture } from "~/domain/media/pictures.server";
import type { Route } from "./+types/picture";

export async function loader({ params }: Route.LoaderArgs): Promise<Response> {
  const variant = parsePictureName(params.name);
  const picture = variant && (await readPicture(variant));
  if (!variant || !picture) return new Response(null, { status: 404 });
  return new Response(new Uint8Array(picture), {
    headers: {
      "Content-Type": PICTURE_TYPES[variant.format],
      "Content-Length": String(picture.length),
      "Cache-Control": "public, max-age=31536000, immutable",
    },
  });
}
