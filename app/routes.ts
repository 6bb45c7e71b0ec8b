import { index, layout, prefix, type RouteConfig, type RouteConfigEntry, route } from "@react-router/dev/routes";
import { CONTENT_SLUGS } from "./domain/content/slugs";

const shop = [
  index("routes/shop/home.tsx"),
  route("products", "routes/shop/products.tsx"),
  route("categories/:categoryId", "routes/shop/category.tsx"),
  route("catalogs/:catalogId", "routes/shop/occasion.tsx"),
  route("fresh-picks", "routes/shop/fresh-picks.tsx"),
  route("offers", "routes/shop/offers.tsx"),
  route("top-selling-products", "routes/shop/top-selling.tsx"),
  route("search", "routes/shop/search.tsx"),
  route("products/:productId", "routes/shop/product.tsx"),
  route("products/:productId/reviews", "routes/shop/product-reviews.tsx"),
  route(":categoryId/:productId", "routes/shop/product.tsx", { id: "product-in-category" }),
  route("cart", "routes/shop/cart.tsx"),
  route("wishlist", "routes/shop/wishlist.tsx"),
  route("branches", "routes/shop/branches.tsx"),
  route("cards", "routes/shop/cards.tsx"),
  route("gallery", "routes/shop/gallery.tsx"),
  route("contact-us", "routes/shop/contact.tsx"),
  ...CONTENT_SLUGS.map((slug) => route(slug, "routes/shop/content-page.tsx", { id: slug })),
];

const auth = layout("routes/auth/layout.ts", [
  route("login", "routes/auth/login.tsx"),
  route("login/code", "routes/auth/request-code.tsx"),
  route("login/code/:ticket", "routes/auth/enter-code.tsx"),
  route("register", "routes/auth/register.tsx"),
  route("logout", "routes/auth/logout.ts"),
  route("forgot-password", "routes/auth/forgot-password.tsx"),
  route("forgot-password/:ticket", "routes/auth/reset-by-code.tsx"),
  route("reset-password/:token", "routes/auth/reset-by-link.tsx"),
  route("auth/google", "routes/auth/google.ts"),
  route("auth/google/callback", "routes/auth/google-callback.ts"),
  route("auth/google/phone", "routes/auth/google-phone.tsx"),
  route("auth/google/link", "routes/auth/google-link.tsx"),
  route("sign-in/:token", "routes/auth/sign-in-link.tsx"),
]);

const checkout = prefix("checkout", [
  index("routes/checkout/checkout.tsx"),
  route("address", "routes/checkout/address.tsx"),
  route("when", "routes/checkout/when.tsx"),
  route("payment", "routes/checkout/payment.tsx"),
  route("review", "routes/checkout/review.tsx"),
]);

const account = [
  route("profile", "routes/account/profile.tsx", [
    index("routes/account/profile-index.ts"),
    route("general-info", "routes/account/general-info.tsx"),
    route("my-orders", "routes/account/my-orders.tsx"),
    route("password-manager", "routes/account/password-manager.tsx"),
    route("favorites", "routes/account/favorites.tsx"),
    route("addresses", "routes/account/addresses.tsx"),
    route("addresses/:addressId", "routes/account/edit-address.tsx"),
    route("addresses/:addressId/delete", "routes/account/delete-address.tsx"),
    route("reminders", "routes/account/reminders.tsx"),
    route("reminders/:reminderId", "routes/account/edit-reminder.tsx"),
    route("whatsapp", "routes/account/whatsapp.ts"),
    route("payment-method", "routes/account/payment-method.tsx"),
    route("my-data", "routes/account/my-data.tsx"),
    route("my-data/download", "routes/account/download-data.ts"),
  ]),
  layout("routes/account/order-layout.ts", [
    route("order/:orderId", "routes/account/order.tsx"),
    route("order/:orderId/cancel", "routes/account/cancel-order.tsx"),
    route("order/:orderId/pay", "routes/account/order-pay.tsx"),
    route("order/:orderId/invoice", "routes/account/invoice.tsx"),
    route("order/:orderId/invoice/:number", "routes/account/invoice-xml.ts"),
    route("order/:orderId/address", "routes/account/order-address.tsx"),
    route("order/:orderId/message", "routes/account/order-message.tsx"),
    route("order/:orderId/when", "routes/account/order-when.tsx"),
    route("order/:orderId/card/:lineId", "routes/account/order-card.tsx"),
    route("track-order", "routes/account/track-orders.tsx"),
    route("track-order/:orderId", "routes/account/track-order.tsx"),
  ]),
];

const pay = prefix("pay", [
  route(":token", "routes/pay/open.tsx"),
  route("return/:token", "routes/pay/return.tsx"),
  route("link/:token", "routes/pay/link.tsx"),
]);

const gift = layout("routes/gift/layout.tsx", [
  route("receive/:token", "routes/gift/receive.tsx"),
  route("receive/:token/when", "routes/gift/receive-when.tsx"),
  route("receive/:token/decline", "routes/gift/decline.tsx"),
  route("gift/:token", "routes/gift/card.tsx"),
  route("proposal/:token", "routes/gift/proposal.tsx"),
  route("review/:token", "routes/gift/review.tsx"),
  route("r/:token/stop", "routes/gift/stop-reminders.tsx"),
]);

/** The pages that need one permission of `domain/staff/staff.ts`. */
const needing = (permission: string, pages: RouteConfigEntry[]): RouteConfigEntry =>
  layout(`routes/admin/guards/${permission}.ts`, pages);

const staffPages = prefix("admin", [
  route("password", "routes/admin/password.tsx"),
  route("logout", "routes/admin/logout.ts"),
  needing("deliver", [route("run", "routes/admin/run.tsx")]),
  needing("orders", [
    index("routes/admin/board.tsx"),
    route("orders/new", "routes/admin/new-order.tsx"),
    route("orders/:orderId", "routes/admin/order.tsx"),
    route("orders/:orderId/edit", "routes/admin/order-edit.tsx"),
    route("orders/:orderId/payment", "routes/admin/order-payment.tsx"),
    route("orders/:orderId/proposal", "routes/admin/order-proposal.tsx"),
    route("orders/:orderId/address", "routes/admin/order-address.tsx"),
    route("orders/:orderId/when", "routes/admin/order-when.tsx"),
    route("orders/:orderId/invoice", "routes/admin/order-invoice.tsx"),
    route("orders/:orderId/invoice/:number", "routes/admin/order-invoice-xml.ts"),
    route("orders/:orderId/:action", "routes/admin/order-confirm.tsx"),
    route("print", "routes/admin/print.tsx"),
    route("drivers", "routes/admin/drivers.tsx"),
  ]),
  needing("stock", [
    route("day", "routes/admin/day.tsx"),
    route("stock", "routes/admin/stock.tsx"),
    route("stock/:variantId", "routes/admin/branch-stock.tsx"),
  ]),
  needing("refund", [route("orders/:orderId/refund", "routes/admin/order-refund.tsx")]),
  needing("reports", [
    route("sales", "routes/admin/sales.tsx"),
    route("insights", "routes/admin/insights.tsx"),
    route("vat", "routes/admin/vat.tsx"),
    route("vat/:quarter", "routes/admin/vat-csv.ts"),
    route("log", "routes/admin/audit-log.tsx"),
  ]),
  needing("customers", [
    route("inbox", "routes/admin/inbox.tsx"),
    route("reviews", "routes/admin/reviews.tsx"),
    route("reviews/:reviewId", "routes/admin/review.tsx"),
    route("customers", "routes/admin/customers.tsx"),
    route("customers/:customerId", "routes/admin/customer.tsx"),
  ]),
  needing("manage", [
    route("manage", "routes/admin/manage.tsx"),
    route("zatca", "routes/admin/zatca.tsx"),
    route("zatca/:documentId", "routes/admin/zatca-correct.tsx"),
    route("outbox", "routes/admin/outbox.tsx"),
    route("settings/:section?", "routes/admin/settings.tsx"),
    route("pages/:slug?", "routes/admin/pages.tsx"),
    route("import", "routes/admin/import.tsx"),
    route("import/:jobId", "routes/admin/import-job.tsx"),
    route("export/:name", "routes/admin/export.ts"),
    route("import/pictures", "routes/admin/import-pictures.tsx"),
    route("offers", "routes/admin/offers.tsx"),
    route("translations", "routes/admin/translations.tsx"),
    route("zones/try", "routes/admin/try-address.tsx"),
    route("products/:recordId/copy", "routes/admin/copy-product.ts"),
    route("products/:recordId/variants/:variantId", "routes/admin/variant.tsx"),
    // The lists are named in domain/workflows/editing/lists.ts.
    route(":list", "routes/admin/list.tsx"),
    route(":list/:recordId", "routes/admin/record.tsx"),
    route(":list/:recordId/delete", "routes/admin/delete-record.tsx"),
    route(":list/:recordId/variants/:variantId/delete", "routes/admin/delete-record.tsx", { id: "delete-variant" }),
  ]),
]);

const backOffice = layout("routes/admin/shell.tsx", [
  layout("routes/page-boundary.tsx", { id: "admin-boundary" }, [
    route("admin/login", "routes/admin/login.tsx"),
    route("admin/demo/:token", "routes/admin/demo-sign-in.ts"),
    route("admin/set-up/:token", "routes/admin/set-up.tsx"),
    layout("routes/admin/staff-only.ts", staffPages),
  ]),
]);

// /healthz, /readyz and /metrics are answered before these, in .server/web/pipeline/operations.ts.
export default [
  // Every page also exists under /ar. A `:lang?` parameter would make /anything match the home page.
  ...prefix("ar?", [
    layout("routes/shell.tsx", [
      layout("routes/page-boundary.tsx", [
        ...shop,
        auth,
        layout("routes/signed-in.ts", [route("cart/:lineId", "routes/shop/cart-line.tsx"), ...checkout, ...account]),
        ...pay,
        gift,
        route("*", "routes/not-found.tsx"),
      ]),
    ]),
    backOffice,
    route("files", "routes/system/upload.ts"),
    route("language", "routes/system/language.ts"),
    route("city", "routes/system/city.ts"),
    route("day", "routes/system/day.ts"),
    route("r/:token", "routes/system/reminder.ts"),
    route("feeds/products.xml", "routes/system/product-feed.ts"),
    route("detour", "routes/system/detour.ts"),
    route("places", "routes/system/places.ts"),
    route("manifest.webmanifest", "routes/system/manifest.ts"),
  ]),
  route("api/*", "routes/api/route.ts"),
  route("webhooks/whatsapp", "routes/system/whatsapp-webhook.ts"),
  route("webhooks/:service", "routes/pay/webhook.ts"),
  route("files/:fileId/thumbnail?", "routes/system/file.ts"),
  route("gift/:token/:name", "routes/gift/card-file.ts"),
  route("proposal/:token/photo", "routes/gift/proposal-photo.ts"),
  route("pictures/:name", "routes/system/picture.ts"),
  route("sitemap.xml", "routes/system/sitemap.ts"),
  route("robots.txt", "routes/system/robots.ts"),
] satisfies RouteConfig;
