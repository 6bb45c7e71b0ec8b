/** A Saudi National Address, in the parts that a tax invoice needs. */
export interface NationalAddress {
  street: string;
  buildingNumber: string;
  district: string;
  city: string;
  postalCode: string;
}

/** A business that is registered for VAT: the shop, or a company that buys from it. */
export interface Company extends NationalAddress {
  name: string;
  vatNumber: string;
}

export function formatNationalAddress({ buildingNumber, street, district, city, postalCode }: NationalAddress): string {
  return `${buildingNumber} ${street}، ${district}، ${city} ${postalCode}`;
}
