import type { SubmissionResult } from "@conform-to/react";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { isOwn, type SavedAddress } from "~/domain/addresses/address";
import { destinationSchema } from "~/domain/checkout/schemas";
import type { Branch } from "~/domain/delivery/places";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { CheckedForm } from "../forms/checked-form";
import { type CardOption, RadioCards } from "../forms/choice-fields";
import type { FieldState } from "../forms/field";
import { useCheckedForm } from "../forms/use-checked-form";
import { Link } from "../ui/navigation";
import { addressCard } from "./address-card-option";
import { type CheckoutSummary, ContinueBar } from "./checkout-frame";
import { RecipientFields } from "./recipient-fields";

interface DestinationFormProps {
  addresses: Localized<SavedAddress>[];
  branches: Localized<Branch>[];
  takesGifts: boolean;
  mustForwardLink: boolean;
  /** The choices so far, as form values. */
  values: Record<string, string | undefined>;
  summary: CheckoutSummary;
  lastResult: SubmissionResult | undefined;
}

export function DestinationForm({
  addresses,
  branches,
  takesGifts,
  mustForwardLink,
  values,
  summary,
  lastResult,
}: DestinationFormProps): ReactNode {
  const { t } = useTranslation();
  const [form, fields] = useCheckedForm({
    id: "destination",
    schema: destinationSchema,
    lastResult,
    defaultValue: values,
  });

  const gift: CardOption = {
    value: "gift",
    label: t("destination.gift"),
    description: t(mustForwardLink ? "destination.giftForwardHint" : "destination.giftHint"),
    panel: <RecipientFields fields={fields} addresses={addresses} mustForwardLink={mustForwardLink} />,
  };
  const own = addresses.filter(isOwn);
  const ownAddress: CardOption = {
    value: "address",
    label: t("destination.address"),
    description: t(own.length > 0 ? "destination.addressHint" : "destination.firstAddressHint"),
    panel: own.length > 0 && <SavedAddresses field={fields.addressId} addresses={own} />,
  };
  const pickup: CardOption = {
    value: "pickup",
    label: t("destination.pickup"),
    description: t("destination.pickupHint"),
    panel: (
      <RadioCards
        field={fields.branchId}
        label={t("destination.branch")}
        options={branches.map(({ id, name, address }) => ({ value: id, label: name, description: address }))}
      />
    ),
  };

  return (
    <CheckedForm form={form}>
      <RadioCards
        field={fields.deliveryType}
        label={t("destination.question")}
        heading="h1"
        options={[...(takesGifts ? [gift] : []), ownAddress, ...(branches.length > 0 ? [pickup] : [])]}
      />
      <ContinueBar summary={summary} />
    </CheckedForm>
  );
}

function SavedAddresses({ field, addresses }: { field: FieldState; addresses: Localized<SavedAddress>[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <RadioCards
        field={field}
        label={t("destination.whichAddress")}
        options={addresses.map((address) => addressCard(t, address))}
      />
      <Link className="text-button add-address" to="/checkout/address">
        <Plus size={18} />
        {t("address.add")}
      </Link>
    </>
  );
}
