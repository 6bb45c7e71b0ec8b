import { Outlet } from "react-router";
import type { PageHandle } from "~/components/layout/page-handle";

export const handle: PageHandle = { i18n: ["problems", "account", "signIn"], isSignIn: true };

export default Outlet;
