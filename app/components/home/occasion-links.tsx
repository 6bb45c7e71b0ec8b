import type { ReactNode } from "react";
import type { Occasion } from "~/domain/catalog/product";
import type { Localized } from "~/i18n/locale";
import { Link } from "../ui/navigation";
import { Picture } from "../ui/picture";

export function OccasionLinks({ occasions }: { occasions: Localized<Occasion>[] }): ReactNode {
  return (
    <ul className="occasions">
      {occasions.map(({ id, name, picture }) => (
        <li key={id}>
          <Link to={`/catalogs/${id}`}>
            <Picture picture={picture} width={128} phoneWidth={76} />
            {name}
          </Link>
        </li>
      ))}
    </ul>
  );
}
