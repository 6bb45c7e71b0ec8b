export const CONTENT_SLUGS = ["about-us", "faqs", "shipping-policy", "privacy-policy", "terms-conditions"] as const;
export type ContentSlug = (typeof CONTENT_SLUGS)[number];
