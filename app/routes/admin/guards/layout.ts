import { Outlet } from "react-router";

/** Makes a browser with scripts ask the server, and so meet the guard, even for a page that has no data. */
export const loader = (): null => null;

export default Outlet;
