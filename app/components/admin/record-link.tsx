import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "~/components/ui/navigation";
import { Picture } from "~/components/ui/picture";
import type { PictureKey } from "~/domain/media/pictures";

/** A row of a `.records` list that opens its record. A null picture shows an empty frame. */
export function RecordLink({
  to,
  picture,
  children,
}: {
  to: string;
  picture?: PictureKey | null;
  children: ReactNode;
}): ReactNode {
  return (
    <li>
      <Link className="record" to={to}>
        {picture !== undefined && <Picture picture={picture} width={56} />}
        <div>{children}</div>
        <ChevronRight size={18} className="mirrored" />
      </Link>
    </li>
  );
}
