import { catalog } from "./catalog";
import { shell } from "./shell";

/** What every page is given. */
export const browsing = { ...shell, ...catalog };
