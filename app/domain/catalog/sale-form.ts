import * as z from "zod/mini";
import { parseDay } from "~/domain/shared/parse-day";
import { id, oneOf, optional, problem, type Reader, required, wholeNumber } from "../shared/fields";

const percent: Reader<number> = (input) => wholeNumber(1, 99, "salePercentInvalid")(input.replace(/[%٪]/, ""));
const target: Reader<number | "ticked" | "everything"> = (input) =>
  input === "ticked" || input === "everything" ? { value: input } : id(input);

/** `target` is a category's id, or one of the two words. Ending a sale needs nothing more. */
export const saleSchema = z
  .object({
    intent: required(oneOf(["start", "end"]), "invalidChoice"),
    target: required(target, "invalidChoice"),
    percent: optional(percent),
    saleStarts: optional(parseDay),
    saleEnds: optional(parseDay),
    ticked: z.optional(z.union([z.string(), z.array(z.string())])),
  })
  .check(({ value, issues }) => {
    const { intent, percent, saleStarts = "", saleEnds } = value;
    if (intent === "end" || issues.length > 0) return;
    if (percent === undefined)
      issues.push({ code: "custom", input: value, message: problem("salePercentInvalid"), path: ["percent"] });
    if (saleEnds && saleEnds < saleStarts)
      issues.push({ code: "custom", input: value, message: problem("endsBeforeStart"), path: ["saleEnds"] });
  });
