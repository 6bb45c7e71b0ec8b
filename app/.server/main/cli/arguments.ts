import { ConfigError } from "~/.server/platform/config";
import { describeRefusal } from "~/domain/shared/describe-refusal";
import type { Reader } from "~/domain/shared/fields";
import type { ProblemCode, Result } from "~/domain/shared/result";
import { localize } from "~/i18n/locale";
import { translatorFor } from "~/i18n/resources.server";

export function stop(code: ProblemCode, max?: number): never {
  throw new ConfigError(describeRefusal(translatorFor("en"), { code, details: { max } }));
}

export function readArgument<Value>(reader: Reader<Value>, typed: string): Value {
  const reading = reader(typed);
  return "value" in reading ? reading.value : stop(reading.problem, reading.max);
}

export function unlessRefused<Value>(result: Result<Value>): Value {
  if (result.ok) return result.value;
  throw new ConfigError(describeRefusal(translatorFor("en"), localize("en", result)));
}
