import type { Result } from "~/domain/shared/result";

export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`The sample shop was refused: ${result.code}`);
  return result.value;
}
