import { Transform } from "node:stream";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

const BYTES_BETWEEN_COLLECTIONS = 4 * 1024 * 1024;

setFlagsFromString("--expose-gc");
const collect: (options: { type: "minor" }) => void = runInNewContext("gc");

/**
 * Passes a large stream through. V8 lets over 30 MB of spent chunks pile up before it frees any, so this asks for
 * a quick collection of young objects every few megabytes.
 */
export function withPeriodicGc(): Transform {
  let sinceCollection = 0;
  return new Transform({
    // Each write queues behind the pages being rendered. Chunk by chunk, a busy shop would starve an upload.
    readableHighWaterMark: 1024 * 1024,
    transform(chunk: Buffer, _encoding, pass): void {
      sinceCollection += chunk.length;
      if (sinceCollection >= BYTES_BETWEEN_COLLECTIONS) {
        sinceCollection = 0;
        collect({ type: "minor" });
      }
      pass(null, chunk);
    },
  });
}

/** Left alone on a large machine, V8 lets the heap grow to four times what is in use before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=50");
}
