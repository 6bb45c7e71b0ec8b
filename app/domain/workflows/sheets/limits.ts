/** Every limit that an import can meet. */
export const SHEET_LIMITS = {
  sheetRows: 50_000,
  sheetMegabytes: 50,
  /** An XLSX is compressed XML, several times the size of the same rows as CSV. */
  unpackedMegabytes: 200,
  zipMegabytes: 500,
  zipFiles: 20_000,
} as const;

/** No spreadsheet holds more, so a file that does is not worth reading to its end. */
export const SPREADSHEET = { rows: 1_048_576, columns: 16_384 } as const;
