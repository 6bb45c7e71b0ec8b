import { divIcon, type LatLng, type LatLngTuple, Map as Leaflet, marker, tileLayer } from "leaflet";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { type MapView, offsetInView, type Point, toPoint, ZOOM } from "~/domain/map/geometry";
import { useTranslation } from "~/i18n/use-translation";
import "leaflet/dist/leaflet.css";

export interface LeafletMapProps {
  tileUrl: string;
  view: MapView;
  pin: Point | undefined;
  onPick(point: Point): void;
  onMove(view: MapView): void;
  onTiles(haveFailed: boolean): void;
}

const toLatLng = ({ latitude, longitude }: Point): LatLngTuple => [latitude, longitude];
const fromLatLng = (position: LatLng): Point | undefined => toPoint(position.lat, position.wrap().lng);

/** Leaflet needs a window as soon as it is imported, so this file is only ever imported dynamically. */
export function LeafletMap({ tileUrl, view, pin, onPick, onMove, onTiles }: LeafletMapProps): ReactNode {
  const { t } = useTranslation();
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<Leaflet>();
  // Leaflet focuses the map by script on a press, which `:focus-visible` can mistake for the keyboard.
  const [isOnKeyboard, setOnKeyboard] = useState(true);

  const pickAt = useEffectEvent((position: LatLng) => {
    const point = fromLatLng(position);
    if (point) onPick(point);
  });
  const reportView = useEffectEvent((moved: Leaflet) => {
    const centre = fromLatLng(moved.getCenter());
    if (centre) onMove({ centre, zoom: moved.getZoom() });
  });
  const reportTiles = useEffectEvent(onTiles);
  const showView = useEffectEvent((shown: Leaflet) =>
    shown.setView(toLatLng(view.centre), view.zoom, { animate: false }),
  );

  useEffect(() => {
    if (!container.current) return;
    const created = new Leaflet(container.current, {
      minZoom: ZOOM.widest,
      maxZoom: ZOOM.closest,
      // The frame has its own, which also serve without scripts.
      zoomControl: false,
      attributionControl: false,
      // The wheel should scroll the form, not get caught by the map.
      scrollWheelZoom: false,
      // A double click would also move the pin.
      doubleClickZoom: false,
      // Leaflet ignores a new view during this animation, and throws if it is removed during it.
      zoomAnimation: false,
    });
    showView(created);

    let hasShownTile = false;
    let hasLostTile = false;
    tileLayer(tileUrl)
      .on("loading", () => (hasLostTile = false))
      .on("tileload", () => (hasShownTile = true))
      .on("tileerror", () => (hasLostTile = true))
      .on("load", () => reportTiles(hasLostTile))
      .addTo(created);
    created
      // A press on a blank frame would send the driver to a place that nobody chose.
      .on("click", ({ latlng }) => hasShownTile && pickAt(latlng))
      .on(
        "keydown",
        ({ originalEvent }) => originalEvent.key === "Enter" && hasShownTile && pickAt(created.getCenter()),
      )
      .on("moveend", () => reportView(created));
    setMap(created);
    return () => void created.remove();
  }, [tileUrl]);

  useEffect(() => {
    const centre = map && fromLatLng(map.getCenter());
    if (!map || !centre) return;
    const { x, y } = offsetInView(centre, view);
    // Most new views are the map's own reports coming back.
    if (map.getZoom() !== view.zoom || Math.hypot(x, y) > 2) showView(map);
  }, [map, view]);

  useEffect(() => {
    if (!map || !pin) return;
    const icon = divIcon({ className: "", html: '<span class="map-pin"></span>', iconSize: [0, 0] });
    const shown = marker(toLatLng(pin), { icon, interactive: false, keyboard: false }).addTo(map);
    return () => void shown.remove();
  }, [map, pin]);

  return (
    <div
      ref={container}
      className="map-live"
      dir="ltr"
      role="application"
      aria-label={t("map.keyboardHelp")}
      data-keyboard={isOnKeyboard}
      onPointerDown={() => setOnKeyboard(false)}
      onKeyUp={() => setOnKeyboard(true)}
    />
  );
}
