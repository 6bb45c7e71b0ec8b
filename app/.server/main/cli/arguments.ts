import { ConfigError } from "~/.server/platform/config";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { Reader } from "~/domain/shared/fields";
import type { ProblemCode } from "~/domain/shared/result";
import { translatorFor } from "~/i18n/resources.server";

export function stop(code: ProblemCode, max?: number): never {
  throw new ConfigError(describeRefusal(translatorFor("en"), { code, details: { max } }));
}

export function readArgument<Value>(reader: Reader<Value>, typed: string): Value {
  const reading = reader(typed);
  return "value" in reading ? reading.value : stop(reading.problem, reading.max);
}
