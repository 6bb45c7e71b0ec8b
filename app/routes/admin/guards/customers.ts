import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("customers")];

export { default, loader } from "./layout";
