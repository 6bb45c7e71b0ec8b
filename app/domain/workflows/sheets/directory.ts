import { foldForSearch } from "~/domain/shared/text";

import { LOCALES } from "~/i18n/locale";
import type { Collection } from "./sheet-product";

/** A category or an occasion as a row names it. */
export interface Mention {
  /** In either language. */
  name: string;
  /** From the Arabic column, which only ever names a new one. */
  arabic?: string;
}

/** Finds the shop's categories, or its occasions, by name, and collects those that it does not have yet. */
export class Directory {
  readonly added: Collection[] = [];
  private readonly byKey = new Map<string, Collection[]>();
  private readonly keys = new Map<string, string>();

  constructor(existing: Collection[]) {
    for (const collection of existing) this.file(collection);
  }

  /** Among several of one name, the closest spelling wins, then one that the product is in, then one on show. */
  find({ name, arabic }: Mention, current: Collection[] = []): Collection | undefined {
    const preferences: ((candidate: Collection) => boolean)[] = [
      (candidate) => candidate.name.en === name || candidate.name.ar === name,
      (candidate) => candidate.name.ar === arabic,
      (candidate) => current.some(({ id }) => id === candidate.id),
      (candidate) => !candidate.hidden,
    ];
    let candidates = this.byKey.get(this.keyOf(name)) ?? [];
    for (const prefers of preferences) {
      if (candidates.length > 1 && candidates.some(prefers)) candidates = candidates.filter(prefers);
    }
    return candidates[0];
  }

  findOrAdd(mention: Mention, current?: Collection[]): Collection {
    const byArabic = (): Collection | undefined =>
      mention.arabic ? this.find({ name: mention.arabic }, current) : undefined;
    return this.find(mention, current) ?? byArabic() ?? this.add(mention);
  }

  /** One that is named in a single language shows that name in both, until the owner translates it. */
  add({ name, arabic }: Mention): Collection {
    const collection = { name: { en: name, ar: arabic || name } };
    this.added.push(collection);
    this.file(collection);
    return collection;
  }

  isNamed({ name }: Collection, text: string): boolean {
    return LOCALES.some((locale) => this.keyOf(name[locale]) === this.keyOf(text));
  }

  private file(collection: Collection): void {
    for (const key of new Set(LOCALES.map((locale) => this.keyOf(collection.name[locale])))) {
      this.byKey.set(key, [...(this.byKey.get(key) ?? []), collection]);
    }
  }

  /** Forgives case, spacing, punctuation and Arabic spelling. Remembered, since every row repeats a few names. */
  private keyOf(name: string): string {
    const key = this.keys.get(name) ?? (foldForSearch(name).replaceAll(" ", "") || name);
    this.keys.set(name, key);
    return key;
  }
}
