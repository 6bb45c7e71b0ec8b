import type { SubmissionResult } from "@conform-to/react";
import { LocateFixed, MapPin, X } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { hiddenValues, type MapServices, type NamedPoint, type PlaceResults, readPicker } from "~/domain/map/picker";
import { stepButton } from "~/domain/map/steps";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldState } from "../forms/field";
import { SubmitButton } from "../forms/submit-button";
import { HiddenFields } from "../ui/navigation";
import { Notice } from "../ui/notice";
import { Ltr, UserText } from "../ui/text";
import { useHydrated } from "../ui/use-hydrated";
import { MapFrame } from "./map-frame";
import { PlaceSearch } from "./place-search";
import { PICKER_ID, StepButton } from "./step-button";
import { usePicker } from "./use-picker";
import "./map.css";

/** A form's last result, which after a map step also carries what the step found. */
export type MapResult = SubmissionResult & { map?: PlaceResults };

export interface MapPickerProps {
  fields: Record<"latitude" | "longitude" | "mapName" | "description", FieldState>;
  map: MapServices;
  lastResult: MapResult | undefined;
}

export function MapPicker({ fields, map: { tileUrl, hasGeocoder }, lastResult }: MapPickerProps): ReactNode {
  const { t } = useTranslation();
  const isHydrated = useHydrated();
  const section = useRef<HTMLFieldSetElement>(null);
  const controls = usePicker(
    () => ({
      ...readPicker({
        ...lastResult?.initialValue,
        latitude: fields.latitude.initialValue,
        longitude: fields.longitude.initialValue,
        mapName: fields.mapName.initialValue,
      }),
      ...lastResult?.map,
    }),
    hasGeocoder,
    fields.description.id,
  );
  const { picker, isBusy } = controls;
  // For a button that goes away once pressed, and would take the focus with it.
  const keepFocus = (): void => section.current?.focus({ preventScroll: true });
  const choose = (place: NamedPoint): void => {
    keepFocus();
    controls.choose(place);
  };

  return (
    <fieldset
      ref={section}
      id={PICKER_ID}
      className="map-picker"
      aria-label={t("map.title")}
      tabIndex={-1}
      // biome-ignore lint/a11y/noAutofocus: with scripts off, nothing else brings the map back into view after Enter
      autoFocus={lastResult?.map !== undefined}
    >
      {/* With scripts, Enter presses the form's own first button, which must not be a tile. */}
      <SubmitButton className="visually-hidden" tabIndex={-1} aria-hidden />
      <HiddenFields values={hiddenValues(picker)} />
      <PlaceSearch controls={{ ...controls, choose }} hasGeocoder={hasGeocoder} />
      <div className="map-status" role="status">
        {picker.notice && <Notice>{t(`map.notices.${picker.notice}`)}</Notice>}
        {picker.places.length > 0 && <span className="visually-hidden">{t("map.suggestionsReady")}</span>}
      </div>
      {tileUrl ? <MapFrame tileUrl={tileUrl} controls={controls} /> : <Notice>{t("map.tilesOff")}</Notice>}
      <div className="map-summary">
        <p className="map-pinned" role="status" aria-busy={isBusy}>
          <MapPin size={20} />
          {picker.pin ? <PinText pin={picker.pin} /> : <span>{t(tileUrl ? "map.pressToPin" : "map.noPin")}</span>}
        </p>
        <div className="row">
          {isHydrated && window.isSecureContext && "geolocation" in navigator && (
            <button type="button" className="text-button" onClick={controls.locate}>
              <LocateFixed size={18} />
              {t("map.useMyLocation")}
            </button>
          )}
          {picker.pin && (
            <StepButton
              className="text-button"
              {...stepButton("removePin")}
              onStep={() => {
                keepFocus();
                controls.removePin();
              }}
            >
              <X size={18} />
              {t("map.removePin")}
            </StepButton>
          )}
        </div>
      </div>
    </fieldset>
  );
}

function PinText({ pin: { name, latitude, longitude } }: { pin: NamedPoint }): ReactNode {
  const { t } = useTranslation();
  return (
    <span>
      <strong>{name ? <UserText>{name}</UserText> : t("map.pinned")}</strong>
      <Ltr>{`${latitude}, ${longitude}`}</Ltr>
    </span>
  );
}
