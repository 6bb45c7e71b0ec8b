import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { found } from "~/.server/web/respond";
import { CardFace } from "~/components/gifts/card-face";
import { PrivateHeading } from "~/components/layout/private-heading";
import { Ltr } from "~/components/ui/text";
import { picturePath } from "~/domain/media/pictures";
import { giftPath } from "~/domain/orders/gifts/gift";
import { findGiftCard } from "~/domain/orders/gifts/recipient-view.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/card";

interface ShownCard {
  picture?: string;
  message?: string;
  sender: string | null;
  link?: { url: string; host: string };
  video?: { url: string; poster?: string };
}

export async function loader({ params }: Route.LoaderArgs): Promise<ShownCard> {
  const { cardDesign, cardPictureId, message, sender, link, video } = found(await findGiftCard(params.token)).card;
  const path = giftPath(params.token);
  return {
    picture: cardPictureId
      ? `${path}/picture`
      : cardDesign && picturePath({ key: cardDesign.picture, size: 720, format: "jpg" }),
    message,
    sender,
    link: link === undefined ? undefined : { url: link, host: new URL(link).host },
    video: video && { url: `${path}/video`, poster: video.hasThumbnail ? `${path}/poster` : undefined },
  };
}

export default function GiftCardPage({ loaderData: { link, video, ...face } }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("gift.pageTitle")} />
      <CardFace {...face}>
        {video && (
          <>
            {/* biome-ignore lint/a11y/useMediaCaption: a shopper's own greeting comes with no captions */}
            <video
              src={video.url}
              poster={video.poster}
              controls
              playsInline
              preload="metadata"
              aria-label={t("gift.video")}
            />
            <a className="text-button" href={video.url} download>
              {t("gift.saveVideo")}
            </a>
          </>
        )}
        {link && (
          <a className="button secondary" href={link.url} rel="noreferrer nofollow">
            <ExternalLink size={18} />
            <span>
              {t("gift.openLink")}
              <br />
              <Ltr>{link.host}</Ltr>
            </span>
          </a>
        )}
      </CardFace>
    </div>
  );
}
