import type { ReactNode } from "react";
import type { PictureKey, PictureLook } from "~/domain/media/pictures";
import { useTranslation } from "~/i18n/use-translation";
import { Picture } from "../ui/picture";

const SHOWN = { width: 580, phoneWidth: 360 };

/** Several pictures sit behind one frame, and their thumbnails are radio buttons, so choosing needs no script. */
export function ProductPictures({
  name,
  first,
  look,
  more,
}: {
  name: string;
  first: PictureKey | null;
  /** The first picture's. */
  look?: PictureLook;
  more: PictureKey[];
}): ReactNode {
  const { t } = useTranslation();
  if (more.length === 0) return <Picture picture={first} look={look} alt={name} priority {...SHOWN} />;
  return (
    <div className="product-pictures" role="radiogroup" aria-label={t("product.pictures")}>
      {[first, ...more].map((picture, index) => (
        <label key={picture}>
          <input type="radio" name="shown-picture" className="visually-hidden" defaultChecked={index === 0} />
          <span className="product-thumbnail">
            <Picture picture={picture} alt={t("product.picture", { number: index + 1 })} width={64} />
          </span>
          <Picture
            picture={picture}
            look={index === 0 ? look : undefined}
            alt={name}
            priority={index === 0}
            {...SHOWN}
          />
        </label>
      ))}
    </div>
  );
}
