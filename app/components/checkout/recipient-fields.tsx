import type { ReactNode } from "react";
import type { SavedAddress } from "~/domain/addresses/address";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { Checkbox, RadioCards, SelectField } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { PhoneField, TextField } from "../forms/text-fields";
import { useShell } from "../layout/shell-data";
import { addressCard } from "./address-card-option";

interface RecipientFieldsProps {
  fields: Record<"recipientName" | "recipientPhone" | "giftAddressId" | "cityId" | "anonymous", FieldState>;
  addresses: Localized<SavedAddress>[];
  mustForwardLink: boolean;
}

export function RecipientFields({ fields, addresses, mustForwardLink }: RecipientFieldsProps): ReactNode {
  const { t } = useTranslation();
  const cities = useShell().cities.map(({ id, name }) => ({ value: id, label: name }));
  const askThem = {
    value: "",
    label: t(mustForwardLink ? "destination.forwardLink" : "destination.askRecipient"),
    description: t(mustForwardLink ? "destination.forwardLinkHint" : "destination.askRecipientHint"),
    panel: <SelectField field={fields.cityId} label={t("destination.recipientCity")} options={cities} />,
  };
  const typeIt = { value: "new", label: t("destination.knowAddress"), description: t("destination.firstAddressHint") };
  return (
    <>
      <div className="field-pair">
        <TextField field={fields.recipientName} label={t("destination.recipientName")} autoComplete="off" />
        <PhoneField field={fields.recipientPhone} label={t("destination.recipientPhone")} autoComplete="off" />
      </div>
      <RadioCards
        field={fields.giftAddressId}
        label={t("destination.recipientAddress")}
        options={[askThem, typeIt, ...addresses.map((address) => addressCard(t, address))]}
      />
      <Checkbox
        field={fields.anonymous}
        label={t("destination.anonymous")}
        hint={t(mustForwardLink ? "destination.anonymousForwardHint" : "destination.anonymousHint")}
      />
    </>
  );
}
