import { execFile } from "node:child_process";
import { promisify } from "node:util";
import pLimit from "p-limit";
import { config } from "../config";
import { logger } from "../logger";

const TIME_LIMIT_MS = 20_000;
const oneAtATime = pLimit(1);

/** An early frame as a JPEG, or nothing where ffmpeg is off, not installed, or cannot decode the file. */
export async function grabFrame(file: string, contentType: string): Promise<Buffer | undefined> {
  const { FFMPEG_PATH } = config();
  if (!FFMPEG_PATH) return undefined;
  // With the format named and only files allowed, nothing inside an upload can make ffmpeg open anything else.
  const input = ["-protocol_whitelist", "file", "-f", contentType === "video/webm" ? "matroska" : "mov", "-i", file];
  const output = [
    "-vf",
    "scale=480:480:force_original_aspect_ratio=decrease,thumbnail=15",
    "-frames:v",
    "1",
    "-f",
    "mjpeg",
    "-",
  ];
  try {
    const { stdout } = await oneAtATime(() =>
      promisify(execFile)(FFMPEG_PATH, ["-nostdin", "-v", "error", "-threads", "1", ...input, ...output], {
        encoding: "buffer",
        timeout: TIME_LIMIT_MS,
        killSignal: "SIGKILL",
      }),
    );
    return stdout.length > 0 ? stdout : undefined;
  } catch (error) {
    logger.info({ code: (error as NodeJS.ErrnoException).code }, "A video got no thumbnail");
    return undefined;
  }
}
