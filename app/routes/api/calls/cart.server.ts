import { z } from "zod";
import { removeLine } from "~/domain/cart/change-cart.server";
import { addonQuantity } from "~/domain/cart/schemas";
import { addToCart, amendLine, setLineAddon } from "~/domain/cart/write-line.server";
import { required } from "~/domain/shared/fields";
import { LIMITS } from "~/domain/shared/limits";
import { type CartViewer, cartItemShape, cartShape, currentCart } from "../shapes/cart.server";
import { NOTHING } from "../shapes/common";
import { privateCall } from "../wire/endpoint";
import { accepted, raise, withId } from "../wire/failure";
import { byId, integer, list, optionalId, productId, requiredId, userId } from "../wire/fields";
import {
  addonFields,
  chosenAddons,
  itemFields,
  itemFiles,
  itemNames,
  price,
  receivePersonalization,
  uploadedVideo,
} from "./item-fields.server";

const ONE_ITEM = z.object({ data: cartItemShape });

const cartItemId = requiredId("An item of the customer's cart.");
const addonId = requiredId("An add-on from `/addons/category/{id}`.");

async function cartItem(viewer: CartViewer, id: number): Promise<z.input<typeof cartItemShape>> {
  return (await currentCart(viewer)).items.find((item) => item.id === id) ?? raise("lineGone");
}

export const cartCalls = {
  getCart: privateCall({
    method: "GET",
    path: "/cart/:user_id",
    summary: "The customer's cart, which is also their cart on the site",
    params: z.object({ user_id: requiredId("The id of the token's customer.") }),
    answer: z.object({ data: z.array(cartShape).length(1) }),
    handle: async (call) => ({ data: [await currentCart(call)] }),
  }),

  addCartItem: privateCall({
    method: "POST",
    path: "/cart/add",
    summary: "Add an item, or raise the quantity of one just like it",
    description: "An item with no `quantity` is one.",
    body: z.object({
      user_id: userId,
      product_id: productId,
      ...itemFields.shape,
      uploadvideo: uploadedVideo,
      addons: list(z.object({ id: addonId, ...addonFields }), "In a form: `addons[0][id]`.").optional(),
    }),
    files: itemFiles("uploadvideo"),
    names: {
      ...itemNames("uploadvideo"),
      productUnavailable: "product_id",
      addonUnavailable: "addons",
      addonRepeated: "addons",
    },
    answer: ONE_ITEM,
    message: "itemAdded",
    refusals: [409, 429],
    async handle(call) {
      const { customer, body } = call;
      const added = await addToCart(customer.id, {
        productId: body.product_id,
        variantId: body.variant_id,
        quantity: body.quantity ?? 1,
        personalization: accepted(await receivePersonalization(customer.id, body, body.uploadvideo)),
        addons: chosenAddons(body.addons?.map(({ id, quantity }) => ({ addonId: id, quantity }))),
      });
      return { data: await cartItem(call, accepted(added)) };
    },
  }),

  updateCartItem: privateCall({
    method: "POST",
    path: "/cart/update-cart_item",
    summary: "Change an item's variant, quantity, card, message, link or video",
    description: "What is left out stays as it is, and what is sent empty is removed.",
    body: z.object({
      cart_item_id: cartItemId,
      product_id: optionalId("If sent, it must be the item's product."),
      ...itemFields.shape,
      uploadvideo: uploadedVideo,
    }),
    files: itemFiles("uploadvideo"),
    names: itemNames("uploadvideo"),
    answer: ONE_ITEM,
    message: "cartUpdated",
    refusals: [404, 409, 429],
    async handle(call) {
      const { customer, body } = call;
      const item = await cartItem(call, body.cart_item_id);
      if (body.product_id && body.product_id !== item.product_id) raise("productDiffers", "product_id");
      const personalization = accepted(await receivePersonalization(customer.id, body, body.uploadvideo));
      accepted(
        await amendLine(customer.id, item.id, { variantId: body.variant_id, quantity: body.quantity, personalization }),
      );
      return { data: await cartItem(call, item.id) };
    },
  }),

  deleteCartItem: privateCall({
    method: "DELETE",
    path: "/cart/cart-items/:id",
    summary: "Remove an item",
    params: byId("The item's id."),
    answer: NOTHING,
    message: "itemRemoved",
    async handle({ customer, params }) {
      accepted(await removeLine(customer.id, params.id));
      return { data: null };
    },
  }),

  setCartItemAddon: privateCall({
    method: "POST",
    path: "/cart/update-addon",
    summary: "Put an add-on on an item, or change its quantity",
    body: z.object({
      cart_item_id: cartItemId,
      addon_id: addonId,
      quantity: integer(required(addonQuantity, "addonQuantityRange"), "Zero removes it.", {
        minimum: 0,
        maximum: LIMITS.quantity,
      }),
      price,
    }),
    names: { addonUnavailable: "addon_id" },
    answer: ONE_ITEM,
    message: "cartUpdated",
    refusals: [404, 409],
    async handle(call) {
      const { customer, body } = call;
      accepted(await setLineAddon(customer.id, body.cart_item_id, body.addon_id, body.quantity));
      return { data: await cartItem(call, body.cart_item_id) };
    },
  }),

  removeCartItemAddon: privateCall({
    method: "POST",
    path: "/cart/remove-cart-items_addons",
    summary: "Take an add-on off an item",
    body: z.object({ cart_item_id: cartItemId, addon_id: addonId }),
    answer: ONE_ITEM,
    message: "cartUpdated",
    refusals: [404],
    async handle(call) {
      const item = await cartItem(call, call.body.cart_item_id);
      accepted(await setLineAddon(call.customer.id, item.id, withId(call.body.addon_id, item.addons).id, 0));
      return { data: await cartItem(call, item.id) };
    },
  }),
};
