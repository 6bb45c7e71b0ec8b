import * as z from "zod/mini";
import { required } from "~/domain/shared/fields";
import { shaped } from "~/domain/shared/registration-numbers";

export const otp = shaped(/^\w{4,20}$/, "otpRefused");

export const otpSchema = z.object({ otp: required(otp, "valueRequired") });
