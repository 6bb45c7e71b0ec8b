import { z } from "zod";
import { oneOf, required } from "../fields";
import { PAYMENT_METHODS } from "./methods";

export const methodSchema = z.object({ paymentMethod: required(oneOf(PAYMENT_METHODS), "paymentMethodRequired") });
