/** Browsers know the memory hint under one name or the other. */
const MEMORY_HINTS = ["Sec-CH-Device-Memory", "Device-Memory"];
export const LITTLE_MEMORY_GB = 1;

/** For every page: asks for the memory hint, and tells caches what the page depends on. */
export const LITE_MODE_HEADERS = {
  "Accept-CH": MEMORY_HINTS.join(", "),
  Vary: ["Save-Data", ...MEMORY_HINTS].join(", "),
};

/** Whether the phone saves data or has little memory, and so is better off without scripts. */
export function wantsLiteMode(headers: { get(name: string): string | null | undefined }): boolean {
  const hasLittleMemory = (hint: string): boolean => Number.parseFloat(headers.get(hint) ?? "") <= LITTLE_MEMORY_GB;
  return /^on\b/i.test(headers.get("Save-Data") ?? "") || MEMORY_HINTS.some(hasLittleMemory);
}
