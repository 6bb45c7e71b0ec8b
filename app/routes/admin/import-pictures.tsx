import type { ReactNode } from "react";
import { readBody } from "~/.server/web/body";
import { localized } from "~/.server/web/i18n";
import { stayOn } from "~/.server/web/respond";
import { AdminPage } from "~/components/admin/admin-page";
import { Working } from "~/components/admin/working";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form, Link } from "~/components/ui/navigation";
import { Ltr } from "~/components/ui/text";
import { describeProblem } from "~/domain/workflows/sheets/describe";
import type { DownloadStatus } from "~/domain/workflows/sheets/download-status.server";
import {
  dismissFailedDownloads,
  downloadStatus,
  retryDownloads,
} from "~/domain/workflows/sheets/download-status.server";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/import-pictures";
import "~/components/admin/import.css";

export async function loader(args: Route.LoaderArgs): Promise<Localized<DownloadStatus>> {
  return localized(args, await downloadStatus());
}

export async function action(args: Route.ActionArgs): Promise<Response> {
  await ((await readBody(args)).fields.get("intent") === "dismiss" ? dismissFailedDownloads : retryDownloads)();
  return stayOn(args, "/admin/import/pictures");
}

export default function ImportPictures({ loaderData: status }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <AdminPage
      title={t("admin.downloads.title")}
      back={{ to: "/admin/import", label: t("admin.groups.import") }}
      width="medium"
    >
      {status.waiting > 0 && <Working>{t("admin.downloads.working")}</Working>}
      <dl className="card import-counts">
        {(["fetched", "waiting", "failed"] as const).map((count) => (
          <div key={count}>
            <dt className="muted">{t(`admin.downloads.${count}`)}</dt>
            <dd>{status[count]}</dd>
          </div>
        ))}
      </dl>
      {status.failed > 0 && (
        <>
          <Form className="row">
            <SubmitButton name="intent" value="retry">
              {t("admin.payments.retry")}
            </SubmitButton>
            <SubmitButton className="text-button" name="intent" value="dismiss">
              {t("admin.downloads.dismiss")}
            </SubmitButton>
          </Form>
          <ul className="records import-lines">
            {status.failures.map(({ id, productId, name, url, code }) => (
              <li key={id} className="record">
                <div>
                  <Link className="link" to={`/admin/products/${productId}`}>
                    {name}
                  </Link>
                  <p>{describeProblem(t, { code })}</p>
                  <p className="muted typed">
                    <Ltr>{url}</Ltr>
                  </p>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
    </AdminPage>
  );
}
