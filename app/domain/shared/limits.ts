/** Every limit that a shopper can meet. Messages take their numbers from here. */
export const LIMITS = {
  formKilobytes: 256,
  pictureMegabytes: 30,
  pictureMegapixels: 110,
  videoMegabytes: 100,
  uploadQuotaMegabytes: 500,
  messageCharacters: 300,
  quantity: 99,
  /** Staff take weddings. */
  staffQuantity: 9999,
  cartLines: 50,
  productsPerPage: 96,
  productPictures: 10,
  variants: 100,
  addresses: 50,
  reminders: 50,
  reviewCharacters: 1000,
  shortestPassword: 6,
  shortestStaffPassword: 10,
  longestPassword: 200,
  daysAhead: 60,
} as const;

export const MEGABYTE = 1024 * 1024;
