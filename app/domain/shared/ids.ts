const LARGEST_ID = 2 ** 31 - 1;

/** The id that a text names, or `undefined` for anything that no row could have. */
export function parseId(text: string | null | undefined): number | undefined {
  const id = /^[1-9]\d*$/.test(text ?? "") ? Number(text) : undefined;
  return id !== undefined && id <= LARGEST_ID ? id : undefined;
}
