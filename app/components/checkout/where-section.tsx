import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { AddressLines, addressTitle } from "~/components/addresses/address-lines";
import { Checkbox } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import { FieldError } from "~/components/forms/field";
import { PhoneField, TextField } from "~/components/forms/text-fields";
import { useShell } from "~/components/layout/shell-data";
import { Notice } from "~/components/ui/notice";
import type { SavedAddress } from "~/domain/addresses/address";
import { isOwn } from "~/domain/addresses/address";
import type { CheckoutValues } from "~/domain/checkout/checkout-form";
import type { DeliveryType } from "~/domain/delivery/places";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldOf } from "./choice-button";
import { ChoiceButton, ChoiceCard } from "./choice-button";

export interface Where {
  deliveryTypes: DeliveryType[];
  addresses: Localized<SavedAddress>[];
  branches: { id: number; name: string; address: string }[];
  mustForwardLink: boolean;
  /** Why the shop cannot deliver to what is chosen. */
  problem?: string;
}

type Props = Where & { values: CheckoutValues; fieldOf: FieldOf };

export function WhereSection(props: Props): ReactNode {
  const { t } = useTranslation();
  const { deliveryTypes, branches, problem, values, fieldOf } = props;
  return (
    <section id="where" className="form">
      <h2>{t("destination.question")}</h2>
      <Choices field={fieldOf("deliveryType")} label={t("destination.question")} className="row">
        {deliveryTypes.map((type) => (
          <ChoiceButton key={type} choice={`deliveryType:${type}`} isChosen={type === values.deliveryType}>
            {t(`destination.${type}`)}
          </ChoiceButton>
        ))}
      </Choices>
      {problem && <Notice tone="problem">{problem}</Notice>}
      {values.deliveryType === "gift" && <GiftFields {...props} />}
      {values.deliveryType === "address" && (
        <Choices field={fieldOf("addressId")} label={t("destination.whichAddress")}>
          <AddressCards name="addressId" addresses={props.addresses.filter(isOwn)} chosen={values.addressId} />
          <ChoiceButton className="button secondary" choice="newAddress:me">
            <Plus size={18} /> {t("address.add")}
          </ChoiceButton>
        </Choices>
      )}
      {values.deliveryType === "pickup" && (
        <Choices field={fieldOf("branchId")} label={t("destination.branch")}>
          {branches.map(({ id, name, address }) => (
            <ChoiceCard
              key={id}
              choice={`branchId:${id}`}
              isChosen={String(id) === values.branchId}
              label={name}
              description={address}
            />
          ))}
        </Choices>
      )}
    </section>
  );
}

function GiftFields({ addresses, mustForwardLink, values, fieldOf }: Props): ReactNode {
  const { t } = useTranslation();
  const { cities } = useShell();
  const asks = mustForwardLink ? "forwardLink" : "askRecipient";
  return (
    <>
      <div className="field-pair">
        <TextField field={fieldOf("recipientName")} label={t("destination.recipientName")} autoComplete="off" />
        <PhoneField field={fieldOf("recipientPhone")} label={t("destination.recipientPhone")} autoComplete="off" />
      </div>
      <Choices field={fieldOf("giftAddressId")} label={t("destination.recipientAddress")} isLabelShown>
        <ChoiceCard
          choice="giftAddressId:"
          isChosen={!values.giftAddressId}
          label={t(`destination.${asks}`)}
          description={t(`destination.${asks}Hint`)}
        />
        <AddressCards name="giftAddressId" addresses={addresses} chosen={values.giftAddressId} />
        <ChoiceButton className="text-button add-address" choice="newAddress:gift">
          <Plus size={18} /> {t("destination.knowAddress")}
        </ChoiceButton>
      </Choices>
      {!values.giftAddressId && (
        <Choices field={fieldOf("cityId")} label={t("destination.recipientCity")} className="row" isLabelShown>
          {cities.map(({ id, name }) => (
            <ChoiceButton key={id} choice={`cityId:${id}`} isChosen={String(id) === values.cityId}>
              {name}
            </ChoiceButton>
          ))}
        </Choices>
      )}
      <Checkbox
        field={fieldOf("anonymous")}
        label={t("destination.anonymous")}
        hint={t(mustForwardLink ? "destination.anonymousForwardHint" : "destination.anonymousHint")}
      />
    </>
  );
}

function AddressCards({
  name,
  addresses,
  chosen,
}: {
  name: string;
  addresses: Localized<SavedAddress>[];
  chosen?: string;
}): ReactNode {
  const { t } = useTranslation();
  return addresses.map((address) => (
    <ChoiceCard
      key={address.id}
      choice={`${name}:${address.id}`}
      isChosen={String(address.id) === chosen}
      label={addressTitle(t, address)}
      description={<AddressLines address={address} />}
    />
  ));
}

interface ChoicesProps {
  field: FieldState;
  label: string;
  isLabelShown?: boolean;
  className?: string;
  children: ReactNode;
}

function Choices({ field, label, isLabelShown, className = "radio-cards", children }: ChoicesProps): ReactNode {
  return (
    <fieldset id={field.id} className="field">
      <legend className={isLabelShown ? "field-label" : "visually-hidden"}>{label}</legend>
      <div className={className}>{children}</div>
      <FieldError field={field} />
    </fieldset>
  );
}
