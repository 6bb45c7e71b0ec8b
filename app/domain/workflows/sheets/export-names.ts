export const EXPORT_NAMES = ["products", "orders"] as const;

export type ExportName = (typeof EXPORT_NAMES)[number];
