import * as z from "zod/mini";
import { companyFields, companyIsWhole } from "~/domain/zatca/schemas";
import { paymentSchema } from "./schemas";

export const paymentStepSchema = z.extend(paymentSchema, companyFields).check(companyIsWhole);
