import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("deliver")];

export { default, loader } from "./layout";
