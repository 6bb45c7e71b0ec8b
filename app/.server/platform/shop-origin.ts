import { singleton } from "./singleton";

/** For links that leave the shop: `ORIGIN`, or else localhost. Never a request's Host, which its sender chooses. */
export const [shopOrigin, setShopOrigin] = singleton<string>("shop's origin");
