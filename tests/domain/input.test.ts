import { describe, expect, test } from "vitest";
import { parseFields } from "~/components/forms/parse-fields";
import { addressSchema } from "~/domain/addresses/schemas";
import { firstName } from "~/domain/customers/customer";
import { registrationSchema } from "~/domain/customers/schemas";
import { parseId } from "~/domain/shared/ids";
import { parseRiyals } from "~/domain/shared/money";
import { parseDay } from "~/domain/shared/parse-day";
import { formatPhone, parsePhone } from "~/domain/shared/phone";
import { translatorFor } from "../support/texts";

function submit(schema, values, language = "en") {
  const fields = new FormData();
  for (const [name, value] of Object.entries(values)) fields.set(name, value);
  return parseFields(fields, schema, translatorFor(language));
}

describe("phones", () => {
  test.each([
    "٠٥٠٠٠٠٠٠٠١",
    "۰۵۰۰۰۰۰۰۰۱",
    "0500000001",
    "500000001",
    "+966 50 000 0001",
    "00966500000001",
    "966500000001",
    "+966 (0)50-000-0001",
    "\u202a+966 50 000 0001\u202c",
    "966500000001+",
  ])("%s is +966500000001", (typed) => {
    expect(parsePhone(typed)).toEqual({ value: "+966500000001" });
  });

  test.each([
    ["+971501234567", "phoneNotSaudi"],
    ["0020 100 123 4567", "phoneNotSaudi"],
    ["123456", "phoneLength"],
    ["12345678901", "phoneLength"],
    ["05oooooooo", "phoneLength"],
  ])("%s is refused as %s", (typed, problem) => {
    expect(parsePhone(typed)).toEqual({ problem });
  });

  test("are grouped as they are dialled", () => {
    expect(["+966500000001", "+966920012345", "+9668001234567"].map(formatPhone)).toEqual([
      "+966 50 000 0001",
      "9200 12345",
      "800 123 4567",
    ]);
  });
});

describe("dates", () => {
  test.each(["1990-03-25", "03/25/1990", "3/25/1990", "١٩٩٠-٠٣-٢٥"])("%s is 1990-03-25", (typed) => {
    expect(parseDay(typed)).toEqual({ value: "1990-03-25" });
  });

  test.each([
    ["25/03/1990", "dateMonth"],
    ["1990-02-30", "dateImpossible"],
    ["1990-01-45", "dateImpossible"],
    ["1900-02-29", "dateImpossible"],
    ["last spring", "dateFormat"],
  ])("%s is refused as %s", (typed, problem) => {
    expect(parseDay(typed)).toEqual({ problem });
  });
});

test("amounts are read in any digits, and nonsense is not guessed at", () => {
  const typed = ["150", "١٥٠٫٥", "1,250.50", "12,5", "abc", "-5", "1.234", "1e3"];
  expect(typed.map(parseRiyals)).toEqual([15_000, 15_050, 125_050, 1250, undefined, undefined, undefined, undefined]);
});

test("an id is a positive whole number that fits the database", () => {
  const typed = ["7", "2147483647", "2147483648", "0", "07", "1e3", "-1", "", "7 "];
  expect(typed.map(parseId).filter(Boolean)).toEqual([7, 2_147_483_647]);
});

test("a first name keeps a compound Arabic name whole", () => {
  expect(["Sara Ali", "عبد الله الحربي", "نورة"].map(firstName)).toEqual(["Sara", "عبد الله", "نورة"]);
});

describe("registration", () => {
  const valid = {
    name: " Sara\u0000  Ali ",
    email: " Sara@Example.COM ",
    phone: "٠٥٠٠٠٠٠٠٠١",
    dateOfBirth: "03/25/1990",
    gender: "female",
    password: " secret ",
    confirmPassword: " secret ",
  };

  test("tidies everything but the password", () => {
    expect(submit(registrationSchema, valid).value).toEqual({
      ...valid,
      name: "Sara Ali",
      email: "sara@example.com",
      phone: "+966500000001",
      dateOfBirth: "1990-03-25",
    });
  });

  test("names every missing field", () => {
    expect(submit(registrationSchema, { name: "  " }).error).toEqual({
      name: ["Name is required"],
      email: ["Email is required"],
      phone: ["Phone is required"],
      dateOfBirth: ["Birth date is required"],
      gender: ["Gender is required"],
      password: ["Password is required"],
      confirmPassword: ["Please confirm your password"],
    });
  });

  test("reports differing passwords beside other errors", () => {
    const wrong = { email: "sara@", name: "x".repeat(101), confirmPassword: "other" };
    expect(submit(registrationSchema, { ...valid, ...wrong }).error).toEqual({
      name: ["This is too long: the limit is 100 characters"],
      email: ["Invalid email address"],
      confirmPassword: ["Passwords must match"],
    });
  });

  test.each([
    [{ password: "12345" }, { password: ["كلمة المرور 6 أحرف على الأقل"] }],
    [{ dateOfBirth: "1410-08-28" }, { dateOfBirth: ["اكتب السنة بالتقويم الميلادي، مثل 1990"] }],
    [{ dateOfBirth: "2999-01-01" }, { dateOfBirth: ["تاريخ الميلاد لا يكون في المستقبل"] }],
    [{ gender: "other" }, { gender: ["اختر أحد الخيارات"] }],
  ])("refuses %o in Arabic", (wrong, errors) => {
    expect(submit(registrationSchema, { ...valid, ...wrong }, "ar").error).toEqual(errors);
  });
});

describe("an address", () => {
  test("needs a phone, a description and a city", () => {
    expect(submit(addressSchema, {}).error).toEqual({
      phone: ["Phone is required"],
      description: ["Address description is required"],
      cityId: ["City is required"],
    });
  });

  test("takes a short code and numbers as people type them", () => {
    const typed = {
      phone: "0500000001",
      description: "a\r\nb",
      cityId: "1",
      shortCode: "rrrd ٢٩٢٩",
      buildingNumber: "١٢",
    };
    expect(submit(addressSchema, typed).value).toMatchObject({
      description: "a\nb",
      shortCode: "RRRD2929",
      buildingNumber: "12",
      isDefault: false,
    });
    expect(submit(addressSchema, { ...typed, shortCode: "RR29" }).error).toHaveProperty("shortCode");
  });
});
