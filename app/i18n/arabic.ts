type PluralForm = "zero" | "one" | "two" | "few" | "many" | "other";

/** The English texts' keys, with all six Arabic plural forms. A missing or extra key is a type error. */
export type InArabic<English> = {
  [Key in keyof English as Key extends `${infer Name}_${"one" | "other"}`
    ? `${Name}_${PluralForm}`
    : Key]: English[Key] extends string ? string : InArabic<English[Key]>;
};
