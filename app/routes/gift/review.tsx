import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import type { FormReply } from "~/.server/web/forms";
import { parseForm } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { countParam, found, stayOn } from "~/.server/web/respond";
import type { PageHandle } from "~/components/layout/page-handle";
import { PrivateHeading } from "~/components/layout/private-heading";
import { WriteReviewForm } from "~/components/reviews/write-review-form";
import { Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { Picture } from "~/components/ui/picture";
import { PICTURE_BYTES } from "~/domain/media/posted-file";
import { refuse } from "~/domain/shared/result";
import type { ReviewedOrder } from "~/domain/workflows/reviews/review";
import { reviewPath } from "~/domain/workflows/reviews/review";
import { reviewSchema } from "~/domain/workflows/reviews/schemas";
import { orderOfReviewLink, writeReview } from "~/domain/workflows/reviews/write-review.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/review";

export const handle: PageHandle<ReviewData> = {
  i18n: ["problems", "comingBack"],
  typedForm: ({ current }) => current !== undefined && "review",
};

type ReviewData = Localized<
  Pick<ReviewedOrder, "firstName" | "products"> & { current?: ReviewedOrder["products"][number] }
>;

/** The buyer opens it from a message, with no sign-in. It asks about one product at a time. */
export async function loader(args: Route.LoaderArgs): Promise<ReviewData> {
  const { firstName, products } = found(await orderOfReviewLink(args.params.token), "linkExpired");
  const open = products.filter(({ isReviewed }) => !isReviewed);
  const current = open.find(({ id }) => id === countParam(args, "product")) ?? open[0];
  return localized(args, { firstName, products, current });
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const order = found(await orderOfReviewLink(args.params.token), "linkExpired");
  const { fields, files } = await readBody(args, { photo: PICTURE_BYTES });
  const form = parseForm(args, fields, reviewSchema);
  // A browser cannot be handed a chosen file back.
  if (!form.ok) return form.refuse(...(files.photo ? [refuse("pictureNotSaved", { field: "photo" })] : []));
  const written = await writeReview(order, form.value, files.photo);
  return written.ok ? stayOn(args, reviewPath(args.params.token), { toast: "reviewing.sent" }) : form.refuse(written);
}

export default function WriteReview({
  loaderData: { firstName, products, current },
  actionData,
  params,
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const others = products.filter(({ id }) => id !== current?.id);
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("reviewing.title")} />
      {current ? (
        <>
          <div className="review-photo">
            <Picture picture={current.picture} width={160} priority />
          </div>
          <h2>{current.name}</h2>
          <WriteReviewForm key={current.id} productId={current.id} author={firstName} lastResult={actionData} />
          {others.length > 0 && <h2>{t("reviewing.others")}</h2>}
        </>
      ) : (
        <Notice tone="good">{t("reviewing.done")}</Notice>
      )}
      {others.map(({ id, name, isReviewed }) => (
        <p key={id}>
          <Link
            className="text-button"
            to={isReviewed ? `/products/${id}#reviews` : `${reviewPath(params.token)}?product=${id}`}
          >
            {isReviewed ? t("reviewing.see", { name }) : name}
          </Link>
        </p>
      ))}
    </div>
  );
}
