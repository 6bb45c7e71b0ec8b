import { useEffect, useRef, useState } from "react";
import { closeUp, formatPoint, type MapView, type Point, toPoint } from "~/domain/map/geometry";
import {
  descriptionAfterMove,
  type MapNotice,
  type NamedPoint,
  NO_RESULTS,
  type Picker,
  withPin,
} from "~/domain/map/picker";
import { readSearchText } from "~/domain/map/search-text";
import { useLookup } from "./use-lookup";

const TYPING_PAUSE_MS = 350;
const FEWEST_LETTERS = 3;
const LOCATING_LIMIT_MS = 15_000;

export interface PickerControls {
  picker: Picker;
  isBusy: boolean;
  type(text: string): void;
  search(text: string): void;
  choose(place: NamedPoint): void;
  pick(point: Point): void;
  removePin(): void;
  show(view: MapView): void;
  locate(): void;
}

/** The picker once scripts run: what each button would have asked of the server, done in place. */
export function usePicker(initial: () => Picker, hasGeocoder: boolean, descriptionId: string): PickerControls {
  const [picker, setPicker] = useState(initial);
  const [isLocating, setLocating] = useState(false);
  const searching = useLookup("searchFailed");
  const naming = useLookup("namingFailed");
  // Answers arrive late, and must see the pin as it is by then.
  const pinName = useRef(picker.pin?.name ?? "");
  const latestLocating = useRef(0);
  const update = (changes: Partial<Picker>): void => setPicker((current) => ({ ...current, ...changes }));

  useEffect(() => () => void latestLocating.current++, []);

  function followWithDescription(name: string): void {
    const box = document.getElementById(descriptionId);
    if (box instanceof HTMLTextAreaElement) {
      const description = descriptionAfterMove(box.value, pinName.current, name);
      const isChanged = description !== box.value;
      if (isChanged) box.value = description;
      // Lets the form drop an error that the description no longer deserves.
      if (isChanged && description) box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    pinName.current = name;
  }

  function setPin(pin: NamedPoint | undefined): void {
    searching.cancel();
    naming.cancel();
    latestLocating.current++;
    setLocating(false);
    setPicker((current) => withPin(current, pin));
    if (pin) followWithDescription(pin.name);
    else pinName.current = "";
  }

  function pick(point: Point): void {
    setPin({ ...point, name: "" });
    if (!hasGeocoder) return;
    naming.ask({ q: `${point.latitude.toFixed(6)},${point.longitude.toFixed(6)}` }, ({ places: [pin], notice }) => {
      update(pin ? { pin } : { notice });
      if (pin) followWithDescription(pin.name);
    });
  }

  function goTo(point: Point): void {
    setPicker((current) => ({ ...current, view: closeUp(point, current.view) }));
  }

  function suggest(words: string, delay?: number): void {
    searching.ask(
      { q: words, near: formatPoint(picker.view.centre) },
      (found) => update({ ...NO_RESULTS, ...found }),
      delay,
    );
  }

  function type(search: string): void {
    const text = readSearchText(search);
    const isWorthAsking = text.kind === "words" && hasGeocoder && text.words.length >= FEWEST_LETTERS;
    searching.cancel();
    update({ search, answered: search, notice: text.kind === "unusable" ? text.problem : undefined });
    if (isWorthAsking) suggest(text.words, TYPING_PAUSE_MS);
    else update({ places: [] });
  }

  function search(typed: string): void {
    const text = readSearchText(typed);
    type(typed);
    if (text.kind === "words") suggest(text.words);
    if (text.kind !== "point") return;
    pick(text.point);
    goTo(text.point);
  }

  function locate(): void {
    const attempt = ++latestLocating.current;
    const finish = (point: Point | undefined, otherwise: MapNotice): void => {
      if (attempt !== latestLocating.current) return;
      setLocating(false);
      if (!point) {
        update({ notice: otherwise });
        return;
      }
      pick(point);
      goTo(point);
    };
    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => finish(toPoint(coords.latitude, coords.longitude), "locationFailed"),
      (error) => finish(undefined, error.code === error.PERMISSION_DENIED ? "locationRefused" : "locationFailed"),
      { enableHighAccuracy: true, timeout: LOCATING_LIMIT_MS },
    );
  }

  return {
    picker,
    isBusy: isLocating || searching.isWaiting || naming.isWaiting,
    type,
    search,
    pick,
    locate,
    choose(place): void {
      setPin(place);
      goTo(place);
    },
    removePin: () => setPin(undefined),
    show: (view) => update({ view }),
  };
}
