import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("manage")];

export { default, loader } from "./layout";
