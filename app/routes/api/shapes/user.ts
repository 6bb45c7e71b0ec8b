import { z } from "zod";
import { type Customer, GENDERS } from "~/domain/customers/customer";
import { dayShape, idShape, pictureShape, pictureUrl } from "./common";

export const userShape = z
  .object({
    id: idShape,
    name: z.string(),
    email: z.email().nullable().describe("Null until an account that was opened with a code gives one."),
    phone: z.string().describe("With the +966 prefix."),
    gender: z.enum(GENDERS).nullable(),
    date_of_birth: dayShape.nullable(),
    bio: z.string().nullable(),
    avatar: pictureShape.nullable(),
  })
  .meta({ id: "User" });

export function presentUser(origin: string, customer: Customer): z.input<typeof userShape> {
  const { id, name, email, phone, gender, dateOfBirth, bio, avatar } = customer;
  return { id, name, email, phone, gender, date_of_birth: dateOfBirth, bio, avatar: pictureUrl(origin, avatar) };
}
