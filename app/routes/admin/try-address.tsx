import type { ReactNode } from "react";
import { useSearchParams } from "react-router";
import { refusalMessage } from "~/.server/web/forms";
import { localized } from "~/.server/web/i18n";
import { queryOf } from "~/.server/web/respond";
import { districtOptions } from "~/.server/web/screens/address-form";
import { requesterOf } from "~/.server/web/screens/map-form";
import { AdminPage } from "~/components/admin/admin-page";
import { SelectField } from "~/components/forms/choice-fields";
import type { FieldState } from "~/components/forms/field";
import { plainField } from "~/components/forms/field";
import type { Option } from "~/components/forms/select";
import { TextField } from "~/components/forms/text-fields";
import { Form } from "~/components/ui/navigation";
import { Money } from "~/components/ui/text";
import { isBeyondReach } from "~/domain/delivery/places";
import { findBranch, findCity, listCities } from "~/domain/delivery/places.server";
import { loadSchedule } from "~/domain/delivery/schedule.server";
import { checkDistrict, findZone } from "~/domain/delivery/zones.server";
import { namePoint } from "~/domain/map/places.server";
import { pastedPoint } from "~/domain/map/readers";
import { formatHours } from "~/domain/shared/format";
import { parseId } from "~/domain/shared/ids";
import type { Halalas } from "~/domain/shared/money";
import type { Refusal } from "~/domain/shared/result";
import { refuse } from "~/domain/shared/result";
import type { DeliveryWindow } from "~/domain/shared/time";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/try-address";

interface Trial {
  cities: Option[];
  districts: Option[];
  error?: { field: string; message: string };
  zone?: {
    name: string;
    isDefault: boolean;
    fee: Halalas;
    minimum: Halalas;
    branch?: string;
    hours: Omit<DeliveryWindow, "day">[];
  };
}

/** Answers with the same rule that prices an order. */
export async function loader(args: Route.LoaderArgs): Promise<Trial> {
  const query = queryOf(args);
  const form = {
    cities: localized(args, await listCities()).map(({ id, name }) => ({ value: id, label: name })),
    districts: await districtOptions(args),
  };
  const city = await findCity(parseId(query.get("city")));
  if (!city) return form;
  const failure = (field: string, refusal: Refusal): Trial => ({
    ...form,
    error: { field, message: refusalMessage(args, refusal) },
  });

  const typed = query.get("location")?.trim();
  const reading = typed ? pastedPoint(typed) : undefined;
  if (reading && "problem" in reading) return failure("location", refuse(reading.problem));
  const point = reading?.value;
  if (point && isBeyondReach(city, point)) return failure("location", refuse("pointOutsideCity"));
  const district = await checkDistrict(city.id, { districtId: parseId(query.get("district")) }, false);
  if (!district.ok) return failure("district", district);

  const mapName = point && (await namePoint(requesterOf(args), point)).places[0]?.name;
  const zone = await findZone(city, { ...point, mapName, districtId: district.value?.id });
  const { slots } = await loadSchedule({ cityId: city.id, zoneId: zone.id });
  const branch = (await findBranch(zone.branchId))?.name;
  return {
    ...form,
    zone: localized(args, {
      name: zone.name,
      isDefault: zone.id === null,
      fee: zone.deliveryFee,
      minimum: zone.minimum,
      branch,
      hours: slots.map(({ starts, ends }) => ({ starts, ends })),
    }),
  };
}

export default function TryAddress({
  loaderData: { cities, districts, error, zone },
}: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const [query] = useSearchParams();
  const field = (name: string): FieldState =>
    plainField(name, query.get(name), error?.field === name ? error.message : undefined);
  return (
    <AdminPage
      title={t("admin.tryAddress.title")}
      back={{ to: "/admin/zones", label: t("admin.lists.zones.title") }}
      width="narrow"
    >
      {zone && (
        <section className="card stack tight" role="status">
          <h2>{zone.isDefault ? t("admin.tryAddress.defaultZone", { city: zone.name }) : zone.name}</h2>
          <p>
            {t("admin.fields.deliveryFee")}: <Money amount={zone.fee} />
          </p>
          {zone.minimum > 0 && (
            <p>
              {t("admin.fields.minimum")}: <Money amount={zone.minimum} />
            </p>
          )}
          {zone.branch && (
            <p>
              {t("admin.fields.branchId")}: {zone.branch}
            </p>
          )}
          <p className="muted">
            {zone.hours.map((hours) => formatHours(t, hours)).join(t("personalize.listSeparator"))}
          </p>
        </section>
      )}
      <Form method="get" className="card form" noValidate>
        <SelectField field={field("city")} label={t("fields.city")} options={cities} />
        <TextField
          field={field("location")}
          label={t("admin.fields.point")}
          hint={t("admin.hints.point")}
          dir="ltr"
          optional
        />
        {districts.length > 0 && (
          <SelectField
            field={field("district")}
            label={t("address.district")}
            placeholder={t("address.chooseDistrict")}
            options={districts}
            optional
          />
        )}
        <button type="submit" className="button">
          {t("admin.show")}
        </button>
      </Form>
    </AdminPage>
  );
}
