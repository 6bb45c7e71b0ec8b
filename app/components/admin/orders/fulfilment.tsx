import type { ReactNode } from "react";
import type { FieldState } from "~/components/forms/field";
import { controlProps, Field, initialText, plainField } from "~/components/forms/field";
import type { Option } from "~/components/forms/select";
import { Select } from "~/components/forms/select";
import { SubmitButton } from "~/components/forms/submit-button";
import { Form } from "~/components/ui/navigation";
import { UserText } from "~/components/ui/text";
import type { StaffOrder } from "~/domain/orders/staff-order";
import { isBeforeDispatch, OPEN_STATUSES } from "~/domain/orders/status";
import { thumbnailPath, uploadPath } from "~/domain/uploads/upload";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";

interface Props {
  order: Localized<StaffOrder> & { zone?: string; branches: Option[]; drivers: Option[] };
  /** Of a move to another branch. */
  error?: string;
}

/** Which branch makes an order, and who takes it out. A shop with one branch and no drivers sees none of it. */
export function Fulfilment({ order, error }: Props): ReactNode {
  const { t } = useTranslation();
  const { status, zone, branches, drivers, driver, proofId, fulfillingBranchId } = order;
  const isDriven = order.deliveryType !== "pickup";
  const hasBranches = isDriven && branches.length > 1;
  const takesDriver = isDriven && drivers.length > 0 && OPEN_STATUSES.includes(status);
  if (!zone && !hasBranches && !takesDriver && !driver) return null;
  const choice = (intent: string, field: FieldState, label: string, options: Option[]): ReactNode => (
    <Form key={String(field.initialValue)} preventScrollReset>
      <Field field={field} label={label}>
        <div className="field-row">
          <Select options={options} defaultValue={initialText(field)} {...controlProps({ field })} />
          <SubmitButton className="button secondary" name="intent" value={intent}>
            {t(intent === "branch" ? "admin.order.move" : "admin.drivers.assign")}
          </SubmitButton>
        </div>
      </Field>
    </Form>
  );
  return (
    <section className="card stack tight">
      <h2>{t("admin.order.fulfilment")}</h2>
      {zone && (
        <p>
          {t("admin.fields.zoneId")}: {zone}
        </p>
      )}
      {hasBranches &&
        (isBeforeDispatch(status) ? (
          choice("branch", plainField("branchId", String(fulfillingBranchId), error), t("admin.order.branch"), branches)
        ) : (
          <p>
            {t("admin.order.branch")}: {branches.find(({ value }) => value === fulfillingBranchId)?.label}
          </p>
        ))}
      {takesDriver
        ? choice("driver", plainField("driverId", String(driver?.id ?? "")), t("admin.roles.driver"), [
            { value: "", label: t("admin.drivers.nobody") },
            ...drivers,
          ])
        : driver && (
            <p>
              {t("admin.roles.driver")}: <UserText>{driver.name}</UserText>
            </p>
          )}
      {proofId && (
        <a className="order-photo" href={uploadPath(proofId)} target="_blank" rel="noreferrer">
          <img src={thumbnailPath(proofId)} alt={t("admin.run.photo")} width={240} height={240} />
        </a>
      )}
    </section>
  );
}
