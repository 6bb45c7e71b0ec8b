import { Flower2 } from "lucide-react";
import { type ReactNode, use } from "react";
import type { PictureLook } from "~/domain/media/pictures";
import { PICTURE_SIZES, PICTURE_TYPES, type PictureKey, picturePath } from "~/domain/media/pictures";
import { IsLiteMode } from "./lite-mode";

const BLANK = "data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==";

interface PictureProps {
  picture: PictureKey | null;
  look?: PictureLook;
  alt?: string;
  /** The widest that it is ever shown, in CSS pixels. */
  width: number;
  /** How wide it is shown on a phone, when that is less. */
  phoneWidth?: number;
  /** For what is on screen when the page opens. */
  priority?: boolean;
  /** A media query under which it is not shown. Lazy loading would not spare a browser with scripts off. */
  skipOn?: string;
}

/** The densest phones are told of a narrower picture, so that they too fetch about twice the shown width. */
function sizesOf(width: number, phoneWidth: number | undefined): string {
  if (!phoneWidth) return `${width}px`;
  return `(min-width:600px) ${width}px,(min-resolution:2.1dppx) ${Math.floor(phoneWidth / 1.5)}px,${phoneWidth}px`;
}

/** A square frame that holds its place before the picture arrives. */
export function Picture({ picture, look, alt = "", width, phoneWidth, priority, skipOn }: PictureProps): ReactNode {
  if (!picture) {
    return (
      <span className="picture">
        <Flower2 />
      </span>
    );
  }
  // Beyond about twice the shown width, more pixels cost data and show nothing.
  const largest = use(IsLiteMode) ? (phoneWidth ?? width) : width * 2.6;
  const offered = PICTURE_SIZES.filter((size, index) => index === 0 || size <= largest);
  const fallback = offered.find((size) => size >= width * 1.5) ?? offered[offered.length - 1] ?? PICTURE_SIZES[0];
  const source = (format: "avif" | "webp"): ReactNode => (
    <source
      type={PICTURE_TYPES[format]}
      srcSet={offered.map((size) => `${picturePath({ key: picture, size, format })} ${size}w`).join()}
      sizes={sizesOf(width, phoneWidth)}
    />
  );

  return (
    <picture className="picture" style={look && { background: look.colour }}>
      {skipOn && <source media={skipOn} srcSet={BLANK} />}
      {look?.hasAvif && source("avif")}
      {source("webp")}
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
