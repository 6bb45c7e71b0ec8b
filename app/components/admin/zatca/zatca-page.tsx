import type { SubmissionResult } from "@conform-to/react";
import { Unplug } from "lucide-react";
import type { ReactNode } from "react";
import { CheckedForm } from "~/components/forms/checked-form";
import { Disclosure } from "~/components/forms/disclosure";
import { SubmitButton } from "~/components/forms/submit-button";
import { TextField } from "~/components/forms/text-fields";
import { useCheckedForm } from "~/components/forms/use-checked-form";
import { useSaveKey } from "~/components/layout/shell-data";
import { Form, Link } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { Pagination } from "~/components/ui/pagination";
import { Ltr, UserText } from "~/components/ui/text";
import { formatInstant } from "~/domain/shared/format";
import { formatNationalAddress } from "~/domain/shared/parties";
import type { Seller } from "~/domain/zatca/document";
import { otpSchema } from "~/domain/zatca/otp";
import type { DocumentSummary, ZatcaStatus } from "~/domain/zatca/status";
import { useTranslation } from "~/i18n/use-translation";
import type { Paging } from "../admin-page";
import { AdminPage } from "../admin-page";
import { ZatcaAlerts } from "./alerts";
import { DocumentList } from "./document-list";

export interface ZatcaPageData {
  status: ZatcaStatus;
  /** Why the shop cannot sign. */
  problem?: string;
  seller?: Seller;
  documents: DocumentSummary[];
  paging: Paging;
}

type Props = ZatcaPageData & { lastResult?: SubmissionResult };

export function ZatcaPage(props: Props): ReactNode {
  const { t } = useTranslation();
  const saveKey = useSaveKey();
  const { status, problem, seller, documents, paging } = props;
  const { environment, unit, alerts } = status;
  return (
    <AdminPage
      title={t("admin.zatca.title")}
      intro={unit ? undefined : t("admin.zatca.intro")}
      back="manage"
      width="medium"
    >
      {environment !== "production" && <Notice>{t(`admin.zatca.environments.${environment}`)}</Notice>}
      <ZatcaAlerts alerts={alerts} />
      {problem && <Notice tone="problem">{problem}</Notice>}
      {unit && <DocumentList documents={documents} counts={status.counts} signed={unit.documents} />}
      <Pagination {...paging} />
      <section className="card stack tight">
        <div className="spread">
          <h2>{t("admin.settings.seller")}</h2>
          <Link className="text-button" to="/admin/settings/seller">
            {t(seller ? "checkout.change" : "admin.zatca.giveSeller")}
          </Link>
        </div>
        {seller ? (
          <p>
            <UserText>{seller.name}</UserText>
            <br />
            <Ltr>{seller.vatNumber}</Ltr>
            <br />
            <span className="muted">
              <UserText>{formatNationalAddress(seller)}</UserText>
            </span>
          </p>
        ) : (
          <p className="muted">{t("problems.zatcaSellerMissing")}</p>
        )}
      </section>
      {seller && <OtpForm key={saveKey} {...props} />}
      {unit && (
        <Disclosure
          icon={Unplug}
          title={t("admin.zatca.disconnect")}
          hint={t("admin.zatca.disconnectHint")}
          fields={[]}
        >
          <Form className="stack tight">
            <p>{t("admin.zatca.disconnectText")}</p>
            <div>
              <SubmitButton className="button danger" name="intent" value="disconnect">
                {t("admin.zatca.disconnect")}
              </SubmitButton>
            </div>
          </Form>
        </Disclosure>
      )}
    </AdminPage>
  );
}

function OtpForm({ status: { unit, alerts }, lastResult }: Props): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({ id: "otp", schema: otpSchema, lastResult });
  const intent = unit && !unit.problem && !alerts.includes("unauthorized") ? "renew" : "onboard";
  return (
    <CheckedForm form={form} className="card stack tight">
      <h2>{t(`admin.zatca.${intent}`)}</h2>
      {unit?.expiresAt && <p>{t("admin.zatca.validUntil", { time: formatInstant(t, unit.expiresAt) })}</p>}

      <TextField
        field={fields.otp}
        label={t("admin.zatca.otp")}
        hint={t(`admin.zatca.otpHints.${intent}`)}
        dir="ltr"
        inputMode="numeric"
        autoComplete="off"
      />
      <div className="row">
        <SubmitButton name="intent" value={intent}>
          {t(`admin.zatca.${intent}`)}
        </SubmitButton>
        {intent === "renew" && (
          <SubmitButton className="text-button" name="intent" value="reconnect">
            {t("admin.zatca.reconnect")}
          </SubmitButton>
        )}
      </div>
    </CheckedForm>
  );
}
