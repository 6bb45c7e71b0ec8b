import { db } from "~/.server/platform/db/database";
import { toggleFavorite } from "~/domain/favorites/favorites.server";
import { hashPassword } from "~/domain/passwords/hash.server";
import { storeUpload } from "~/domain/uploads/store-upload.server";
import {
  fillCart,
  inDays,
  insert,
  makeAddon,
  makeAddress,
  makeCategory,
  makeCoupon,
  makeCustomer,
  makeLoginCode,
  makeOrder,
  makePlaces,
  makeProduct,
  must,
  pickupChoices,
  uniqueEmail,
  uniquePhone,
} from "../../support/factories";
import { asUpload, plainPicture } from "../../support/files";

export type Goods = Awaited<ReturnType<typeof makeGoods>>;
export type Scene = Awaited<ReturnType<typeof makeScene>>;
export type Caller = Scene["customer"];

const PASSWORD = "rose garden";
export const PICTURE_KEY = "0123456789abcdef0123";

/** A product at 100 riyals, with an add-on at 15.50, a card, an occasion, a city and a branch. */
export async function makeGoods(product = {}) {
  const { id: categoryId } = await makeCategory();
  const { id: catalogId } = await insert("occasions", { nameEn: "Eid", nameAr: "العيد" });
  return {
    categoryId,
    catalogId,
    productId: await makeProduct({ categoryId, occasionIds: [catalogId], ...product }),
    addonId: await makeAddon(categoryId),
    cardId: (await insert("cardDesigns", { nameEn: "Lanterns", nameAr: "فوانيس", picture: PICTURE_KEY })).id,
    ...(await makePlaces({ capacity: 1000 })),
  };
}

export const pickupFields = ({ branchId, branchSlotId }) => ({
  delivery_type: "pickup",
  branch_id: branchId,
  delivery_date: inDays(2),
  slot_id: branchSlotId,
  payment_method: "cash",
});

let passwordHash: Promise<string>;

/** A customer who has one of everything that a call can name. */
export async function makeScene(goods) {
  passwordHash ??= hashPassword(PASSWORD);
  const customer = await makeCustomer({ passwordHash: await passwordHash });
  const { id: fileId } = must(await storeUpload(customer.id, "cardPicture", asUpload(await plainPicture(40, 30))));
  const extras = { personalization: { cardPictureId: fileId }, addons: [{ addonId: goods.addonId, quantity: 1 }] };
  return {
    ...goods,
    customer,
    fileId,
    orderId: await makeOrder(customer, pickupChoices(goods), goods.productId),
    itemId: await fillCart(customer, goods.productId, 1, extras),
    addressId: await makeAddress(customer, goods.cityId),
    favoriteId: must(await toggleFavorite(customer.id, goods.productId)).id,
    couponCode: (await makeCoupon()).code,
    loginCode: (await makeLoginCode(customer.phone)).code,
  };
}

const address = ({ cityId }) => ({ phone: "0500000001", description: "Blue gate", city: cityId, latitude: 24.7 });
const toAddress = (scene) => ({
  delivery_type: "address",
  address_id: scene.addressId,
  delivery_date: inDays(2),
  slot_id: scene.citySlotId,
  payment_method: "cash",
});
const items = ({ productId, addonId }) => [{ product_id: productId, addons: [{ addons_id: addonId, quantity: 1 }] }];

/**
 * For every call that takes anything, a request that succeeds. `owned` marks those that name something of the
 * scene's customer's, with the status that any other customer must get.
 */
const EXAMPLES = {
  register: () => ({
    json: {
      ...{ name: "Reem", email: uniqueEmail(), phone: uniquePhone(), date_of_birth: "1990-03-25", gender: "female" },
      ...{ password: PASSWORD, confirmPassword: PASSWORD },
    },
  }),
  login: ({ customer }) => ({ json: { phone: customer.phone, password: PASSWORD } }),
  requestLoginCode: ({ customer }) => ({ json: { phone: customer.phone } }),
  verifyLoginCode: ({ customer, loginCode }) => ({ json: { phone: customer.phone, code: loginCode } }),
  updateProfile: ({ customer }) => ({ json: { name: "Reem", email: customer.email, phone: customer.phone } }),
  getProductOrSortedList: ({ productId }) => ({ id: productId }),
  listCatalogProducts: ({ catalogId }) => ({ id: catalogId }),
  listCategoryProducts: ({ categoryId }) => ({ id: categoryId }),
  searchProducts: () => ({ query: { q: "roses" } }),
  getCategory: ({ categoryId }) => ({ id: categoryId }),
  getCatalog: ({ catalogId }) => ({ id: catalogId }),
  listCategoryAddons: ({ categoryId }) => ({ id: categoryId }),
  getBranch: ({ branchId }) => ({ id: branchId }),
  listDeliverySlots: ({ cityId }) => ({ query: { city_id: cityId } }),
  toggleFavorite: ({ productId }) => ({ json: { product_id: productId } }),
  deleteFavorite: ({ favoriteId }) => ({ id: favoriteId, owned: 404 }),
  createAddress: (scene) => ({ json: address(scene) }),
  updateAddress: (scene) => ({ id: scene.addressId, json: address(scene), owned: 404 }),
  getAddressZone: ({ addressId }) => ({ id: addressId, owned: 404 }),
  deleteAddress: ({ addressId }) => ({ id: addressId, owned: 404 }),
  getCart: ({ customer }) => ({ id: customer.id, owned: 403 }),
  addCartItem: ({ productId, addonId }) => ({ json: { product_id: productId, addons: [{ id: addonId }] } }),
  updateCartItem: ({ itemId }) => ({ json: { cart_item_id: itemId, message: "Congratulations" }, owned: 404 }),
  deleteCartItem: ({ itemId }) => ({ id: itemId, owned: 404 }),
  setCartItemAddon: ({ itemId, addonId }) => ({
    json: { cart_item_id: itemId, addon_id: addonId, quantity: 2 },
    owned: 404,
  }),
  removeCartItemAddon: ({ itemId, addonId }) => ({ json: { cart_item_id: itemId, addon_id: addonId }, owned: 404 }),
  applyCoupon: ({ couponCode }) => ({ json: { code: couponCode } }),
  orderCart: (scene) => ({ json: toAddress(scene), owned: 422 }),
  submitOrder: (scene) => ({ json: { ...toAddress(scene), items: items(scene) }, owned: 422 }),
  orderItems: (scene) => ({ json: { ...toAddress(scene), items: items(scene) }, owned: 422 }),
  getOrder: ({ orderId }) => ({ id: orderId, owned: 404 }),
  cancelOrder: ({ orderId }) => ({ id: orderId, owned: 404 }),
  getFile: ({ fileId }) => ({ id: fileId, owned: 404 }),
  getThumbnail: ({ fileId }) => ({ id: fileId, owned: 404 }),
  contactUs: () => ({ json: { name: "Reem", email: uniqueEmail(), message: "Do you deliver to Taif?" } }),
};

export const exampleOf = (endpoint, scene) => EXAMPLES[endpoint.name]?.(scene) ?? {};

export function pathOf(endpoint, { id, query }) {
  const path = endpoint.path.replace(/:\w+/, () => id);
  return query ? `${path}?${new URLSearchParams(query)}` : path;
}

/** Every row of the shop, but for the counters and the queue that move by themselves. */
export async function everyRow() {
  const tables = (await db().introspection.getTables()).filter(({ name }) => !/^(rate_limits|outbox)$/.test(name));
  return Promise.all(tables.map(async ({ name }) => [name, await db().selectFrom(name).selectAll().execute()]));
}
