import type { Generated } from "kysely";
import type { BilingualColumns, Curated, Flag, Identified, Instant } from "./columns";

export interface PersonalizationColumns {
  cardDesignId: number | null;
  cardPictureId: string | null;
  message: string | null;
  link: string | null;
  videoId: string | null;
}

interface LineAddon extends Identified {
  lineId: number;
  addonId: number;
  quantity: number;
}

export interface GiftTables {
  addonGroups: Curated & BilingualColumns<"name">;
  categoryAddonGroups: { categoryId: number; groupId: number };
  addons: Curated & BilingualColumns<"name"> & { groupId: number; price: number; picture: string | null };
  cartLineAddons: LineAddon;
  orderLineAddons: LineAddon & BilingualColumns<"name"> & { price: number };
  uploads: {
    id: string;
    customerId: number;
    kind: "video" | "recordedVideo" | "cardPicture" | "receipt" | "arrangement";
    contentType: string;
    size: number;
    hasThumbnail: Flag;
    /** Once on an order, a file is outside the quota and the sweep. */
    isOrdered: Generated<Flag>;
    createdAt: Instant;
  };
  gifts: {
    orderId: number;
    recipientName: string;
    recipientPhone: string;
    anonymous: Flag;
    /** Opens the recipient's page. Null when the buyer gave the address at checkout. */
    token: string | null;
    linkState: "unsent" | "sent" | "capped" | "manual";
    /** The slot's cut-off, until an address has come. */
    addressDueAt: Instant | null;
    /** When staff were told that the address is overdue. */
    flaggedAt: Instant | null;
    /** Names the browser in which the recipient last gave an address. */
    deviceHash: string | null;
    /** When the recipient asked to decline an accepted gift, until staff have dealt with that. */
    declineAskedAt: Instant | null;
  };
}
