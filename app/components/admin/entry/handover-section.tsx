import type { ReactNode } from "react";
import { AddressLines, addressTitle } from "~/components/addresses/address-lines";
import { DistrictField } from "~/components/addresses/district-field";
import { slotNote } from "~/components/delivery/slot-radios";
import { Checkbox, RadioCards, SelectField } from "~/components/forms/choice-fields";
import type { Option } from "~/components/forms/select";
import { TextArea, TextField } from "~/components/forms/text-fields";
import { useShell } from "~/components/layout/shell-data";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { SavedAddress } from "~/domain/addresses/address";
import { isOwn } from "~/domain/addresses/address";
import type { HANDOVERS } from "~/domain/checkout/staff-form";
import type { SlotOffer } from "~/domain/delivery/schedule";
import { slotValue } from "~/domain/delivery/schedule";
import { formatFullDay, formatHours, formatNearDay } from "~/domain/shared/format";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { usePermission } from "../admin-shell";
import { PressButton, RecipientFields, useOrderFields } from "./order-form";

export interface Handover {
  handover: (typeof HANDOVERS)[number];
  addresses: Localized<SavedAddress>[];
  cities: Option[];
  branches: Option[];
  districts: Option[];
  /** The name of the address's zone, unless that is the default. */
  zone?: string;
  offer?: SlotOffer;
}

/** Where and when. */
export function HandoverSection(props: Handover): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  const { handover, branches, offer } = props;
  const isAtBranch = handover === "pickup" || handover === "counter";
  const [onlyBranch, anotherBranch] = branches;
  if (handover === "counter" && !anotherBranch) return <HiddenFields values={{ branchId: onlyBranch?.value }} />;
  return (
    <section id="handover" className="card form">
      <h2>{t(isAtBranch ? "admin.order.branch" : "admin.deliveryTypes.address")}</h2>
      {handover === "gift" && <RecipientFields />}
      {isAtBranch ? (
        <SelectField field={field("branchId")} label={t("destination.branch")} options={branches} />
      ) : (
        <Address {...props} />
      )}
      {handover !== "counter" && <Slots offer={offer} />}
    </section>
  );
}

function Address({ handover, addresses, cities, districts, zone }: Handover): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  const saved = addresses.filter((address) => handover === "gift" || isOwn(address));
  const typed = (
    <>
      <SelectField field={field("cityId")} label={t("fields.city")} options={cities} />
      <TextField
        field={field("location")}
        label={t("admin.fields.point")}
        hint={t("admin.hints.point")}
        dir="ltr"
        autoComplete="off"
        optional
      />
      <DistrictField field={field("districtId")} districts={districts} />
      <TextArea
        field={field("description")}
        label={t("address.description")}
        hint={handover === "gift" ? t("admin.entry.askRecipient") : undefined}
        optional={handover === "gift"}
        rows={2}
      />
    </>
  );
  return (
    <>
      {saved.length === 0 ? (
        typed
      ) : (
        <RadioCards
          field={field("addressId")}
          label={t("destination.whichAddress")}
          options={[
            ...saved.map((address) => ({
              value: address.id,
              label: addressTitle(t, address),
              description: <AddressLines address={address} />,
            })),
            { value: "", label: t("destination.newAddress"), panel: typed },
          ]}
        />
      )}
      {zone && (
        <Notice>
          {t("admin.fields.zoneId")}: {zone}
        </Notice>
      )}
    </>
  );
}

function Slots({ offer }: Pick<Handover, "offer">): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const field = useOrderFields();
  const mayOverbook = usePermission("overbook");
  const slots = offer?.slots ?? [];
  return (
    <div id="when" className="stack tight">
      <fieldset className="row" aria-label={t("when.day")}>
        {offer?.nearDays.map((day) => (
          <PressButton key={day} className="chip" press={`set:day:${day}`} at="when" aria-pressed={day === offer.day}>
            {formatNearDay(t, day, today)}
          </PressButton>
        ))}
      </fieldset>
      <TextField
        field={field("day")}
        label={t("when.date")}
        type="date"
        dir={undefined}
        button={
          <PressButton press="update" at="when">
            {t("when.showTimes")}
          </PressButton>
        }
      />
      {offer && slots.length === 0 && <Notice tone="waiting">{t("admin.day.none")}</Notice>}
      {offer && (
        <RadioCards
          field={field("slot")}
          label={formatFullDay(t, offer.day)}
          options={slots.map((slot) => ({
            value: slotValue(slot),
            label: formatHours(t, slot),
            description: t("admin.entry.booked", { booked: slot.booked, capacity: slot.capacity }),
            note: slotNote(t, slot),
            disabled: slot.state !== "open" && !(slot.state === "full" && mayOverbook),
          }))}
        />
      )}
      {mayOverbook && slots.some(({ state }) => state === "full") && (
        <Checkbox field={field("overbook")} label={t("admin.entry.overbook")} />
      )}
    </div>
  );
}
