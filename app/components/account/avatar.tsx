import { UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { type PictureKey, picturePath } from "~/domain/media/pictures";

interface AvatarProps {
  picture: PictureKey | null;
  size: number;
  /** A picture that is chosen but not yet saved. */
  preview?: string;
}

export function Avatar({ picture, size, preview }: AvatarProps): ReactNode {
  const source = preview ?? (picture && picturePath({ key: picture, size: 160, format: "jpg" }));
  return (
    <span className="avatar" style={{ width: size, height: size }}>
      {source ? <img src={source} alt="" width={size} height={size} /> : <UserRound size={size * 0.6} />}
    </span>
  );
}
