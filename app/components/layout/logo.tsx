import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import { picturePath } from "~/domain/media/pictures";
import { Link } from "../ui/navigation";
import { useShell } from "./shell-data";

export function Logo({ to = "/" }: { to?: string }): ReactNode {
  const { name, logo } = useShell().shop;
  return (
    <Link className="logo" to={to}>
      {logo ? (
        <img src={picturePath({ key: logo, size: 160, format: "jpg" })} alt="" width={40} height={40} />
      ) : (
        <Flower2 size={28} />
      )}
      <span>{name}</span>
    </Link>
  );
}
