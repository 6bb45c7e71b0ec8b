import { permissionGuard } from "~/.server/web/staff-session";

export const middleware = [permissionGuard("reports")];

export { default, loader } from "./layout";
