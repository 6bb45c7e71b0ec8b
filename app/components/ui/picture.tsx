import { Flower2 } from "lucide-react";
import { type ReactNode, use } from "react";
import { PICTURE_SIZES, type PictureKey, picturePath } from "~/domain/media/pictures";
import { IsLean } from "./lean";

const BLANK = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

interface PictureProps {
  picture: PictureKey | null;
  alt?: string;
  /** The widest that it is ever shown, in CSS pixels. */
  width: number;
  /** How wide it is shown on each screen, when that varies. */
  sizes?: string;
  /** For what is on screen when the page opens. */
  priority?: boolean;
  /** A media query under which it is not shown. Lazy loading would not spare a browser with scripts off. */
  skipOn?: string;
}

/** A square frame that holds its place before the picture arrives. */
export function Picture({ picture, alt = "", width, sizes, priority, skipOn }: PictureProps): ReactNode {
  if (!picture) {
    return (
      <span className="picture">
        <Flower2 />
      </span>
    );
  }
  // Beyond about twice the shown width, more pixels cost data and show nothing.
  const largest = width * (use(IsLean) ? 1 : 2.6);
  const offered = PICTURE_SIZES.filter((size, index) => index === 0 || size <= largest);
  const fallback = offered.find((size) => size >= width * 1.5) ?? offered[offered.length - 1] ?? PICTURE_SIZES[0];
  const srcSet = offered.map((size) => `${picturePath({ key: picture, size, format: "webp" })} ${size}w`).join();
  return (
    <picture className="picture">
      {skipOn && <source media={skipOn} srcSet={BLANK} />}
      <source type="image/webp" srcSet={srcSet} sizes={sizes ?? `${width}px`} />
      <img
        src={picturePath({ key: picture, size: fallback, format: "jpg" })}
        alt={alt}
        width={width}
        height={width}
        loading={priority ? undefined : "lazy"}
        fetchPriority={priority ? "high" : undefined}
      />
    </picture>
  );
}
