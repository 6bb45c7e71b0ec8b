import { Flower2 } from "lucide-react";
import type { ReactNode } from "react";
import { picturePath } from "~/domain/media/pictures";
import { Link } from "../ui/navigation";
import { useShell } from "./shell-data";

/** What fits on one line of a phone's header. */
const SHORT_NAME_LENGTH = 6;

export function Logo({ to = "/" }: { to?: string }): ReactNode {
  const { name, logo } = useShell().shop;
  return (
    <Link className="logo" to={to}>
      {logo ? (
        <img src={picturePath({ key: logo, size: 160, format: "jpg" })} alt="" width={40} height={40} />
      ) : (
        <Flower2 size={28} />
      )}
      <span className={name.length > SHORT_NAME_LENGTH ? "long" : undefined}>{name}</span>
    </Link>
  );
}
