import { catalog } from "./catalog";
import { shell } from "./shell";

export const browsing = { ...shell, ...catalog };
