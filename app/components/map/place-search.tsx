import { MapPin, Search } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { placeButton, stepButton } from "~/domain/map/steps";
import { useTranslation } from "~/i18n/use-translation";
import { plainField } from "../forms/field";
import { TextField } from "../forms/text-fields";
import { UserText } from "../ui/text";
import { StepButton } from "./step-button";
import type { PickerControls } from "./use-picker";

export function PlaceSearch({ controls, hasGeocoder }: { controls: PickerControls; hasGeocoder: boolean }): ReactNode {
  const { t } = useTranslation();
  const { picker, type, search, choose } = controls;
  const box = useRef<HTMLInputElement>(null);

  const adoptEarlyTyping = useEffectEvent(() => {
    if (box.current && box.current.value !== picker.search) type(box.current.value);
  });
  useEffect(() => adoptEarlyTyping(), []);

  return (
    <>
      <TextField
        ref={box}
        field={plainField("mapSearch", undefined)}
        label={t(hasGeocoder ? "map.searchLabel" : "map.pasteLabel")}
        hint={t(hasGeocoder ? "map.searchHint" : "map.pasteHint")}
        optional
        autoComplete="off"
        enterKeyHint="search"
        value={picker.search}
        onChange={({ target, nativeEvent }) => {
          const isPasted = nativeEvent instanceof InputEvent && nativeEvent.inputType === "insertFromPaste";
          (isPasted ? search : type)(target.value);
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.preventDefault();
          search(picker.search);
        }}
        button={
          <StepButton
            className="button secondary map-search"
            {...stepButton("search")}
            onStep={() => search(picker.search)}
          >
            <Search size={18} />
            <span>{t("map.search")}</span>
          </StepButton>
        }
      />
      {picker.places.length > 0 && (
        <ul className="map-places" aria-label={t("map.suggestions")}>
          {picker.places.map((place) => (
            <li key={place.name}>
              <StepButton {...placeButton(place)} onStep={() => choose(place)}>
                <MapPin size={18} />
                <UserText>{place.name}</UserText>
              </StepButton>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
