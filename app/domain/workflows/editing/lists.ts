import {
  addonForm,
  addonGroupForm,
  categoryForm,
  couponForm,
  galleryItemForm,
  occasionForm,
  redirectForm,
  seasonForm,
  slideForm,
} from "./catalog-forms";
import { branchForm, cityForm, slotForm, specialDayForm, zoneForm } from "./delivery-forms";
import type { EditForm, Values } from "./form";
import { productForm } from "./product-forms";
import { staffForm } from "./shop-forms";

export interface List<Fields extends Values = Values> {
  form: EditForm<Fields>;
  /** What a row shows, its title first. A name ending in `En` stands for the reader's language. */
  columns: string[];
}

function list<Fields extends Values>(form: EditForm<Fields>, ...columns: (keyof Fields & string)[]): List<Fields> {
  return { form, columns };
}

/** Every list that an owner edits, by its place in the URL. */
export const LISTS = {
  products: list(productForm, "nameEn", "price", "variantCount", "stock", "sku", "categoryId"),
  categories: list(categoryForm, "nameEn"),
  occasions: list(occasionForm, "nameEn"),
  "addon-groups": list(addonGroupForm, "nameEn", "categoryIds"),
  addons: list(addonForm, "nameEn", "price", "groupId"),
  cards: list(galleryItemForm, "nameEn"),
  coupons: list(couponForm, "code", "reduction", "uses", "maxUses", "lastDay"),
  cities: list(cityForm, "nameEn", "deliveryFee"),
  branches: list(branchForm, "nameEn", "cityId"),
  zones: list(zoneForm, "nameEn", "cityId", "deliveryFee", "minimum", "branchId", "radiusKm"),
  slots: list(slotForm, "place", "zoneId", "surcharge", "starts", "ends", "capacity", "weekdays"),
  "special-days": list(specialDayForm, "day", "kind", "onlyAt", "peakCapacity"),
  carousel: list(slideForm, "titleEn"),
  seasons: list(seasonForm, "titleEn", "firstDay", "lastDay", "occasionId"),
  gallery: list(galleryItemForm, "nameEn"),
  redirects: list(redirectForm, "fromPath", "toPath"),
  staff: list(staffForm, "name", "role", "email", "branchIds"),
};

export type ListName = keyof typeof LISTS;
export const LIST_NAMES = Object.keys(LISTS) as ListName[];
