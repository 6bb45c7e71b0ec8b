import type { SubmissionResult } from "@conform-to/react";
import type { ReactNode } from "react";
import { useTranslation } from "~/i18n/use-translation";
import { type ShownOffer, SlotForm } from "../delivery/slot-picker";
import { SubmitButton } from "../forms/submit-button";
import { PrivateHeading } from "../layout/private-heading";
import { Link } from "../ui/navigation";

export interface Rescheduling {
  offer: ShownOffer;
  back: string;
}

export function ReschedulePage({
  offer,
  back,
  lastResult,
}: Rescheduling & { lastResult?: SubmissionResult }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow stack">
      <PrivateHeading title={t("recipient.reschedule")} />
      <SlotForm offer={offer} lastResult={lastResult}>
        <div className="row">
          <SubmitButton>{t("recipient.saveTime")}</SubmitButton>
          <Link className="button secondary" to={back}>
            {t("form.cancel")}
          </Link>
        </div>
      </SlotForm>
    </div>
  );
}
