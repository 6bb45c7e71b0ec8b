import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "../ui/navigation";
import { useShell } from "./shell-data";

export function Logo(): ReactNode {
  return (
    <Link className="logo" to="/">
      <Flower2 size={28} />
      <span>{useShell().shop.name}</span>
    </Link>
  );
}
