import { Outlet } from "react-router";
import type { PageHandle } from "~/components/layout/page-handle";

export const handle: PageHandle = { i18n: ["checkout", "gifts", "orders", "payments"] };

export default Outlet;
