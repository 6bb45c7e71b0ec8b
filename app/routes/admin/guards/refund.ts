import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("refund")];

export { default, loader } from "./layout";
