import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("stock")];

export { default, loader } from "./layout";
