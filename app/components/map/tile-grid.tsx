import type { ReactNode } from "react";
import { type MapView, offsetInView, type Point, pointOnTile, tileAddress, tilesInView } from "~/domain/map/geometry";
import { tileButtonName } from "~/domain/map/steps";
import { useTranslation } from "~/i18n/use-translation";
import { BACK_TO_PICKER } from "./step-button";

/** The server cannot know the screen's width, so it sends tiles for the widest frame. */
export const FRAME = { maxWidth: 880, height: 300 } as const;

interface TileGridProps {
  tileUrl: string;
  view: MapView;
  pin: Point | undefined;
  onPress(point: Point): void;
}

/** The map without Leaflet: each tile is a button that posts where it was pressed. */
export function TileGrid({ tileUrl, view, pin, onPress }: TileGridProps): ReactNode {
  const { t } = useTranslation();
  const pinOffset = pin && offsetInView(pin, view);
  return (
    <>
      {/* Tiles cover this. Without scripts, nothing else can tell that they failed. */}
      <p className="map-backdrop">{t("map.noTiles")}</p>
      <div className="map-tiles" dir="ltr">
        {tilesInView(view, FRAME.maxWidth, FRAME.height).map((tile) => (
          <input
            key={tileButtonName(tile)}
            type="image"
            name={tileButtonName(tile)}
            src={tileAddress(tileUrl, tile)}
            alt={t("map.tile")}
            formAction={BACK_TO_PICKER}
            // A key press has no position, and would pin the tile's corner.
            tabIndex={-1}
            style={{ left: tile.x, top: tile.y }}
            onClick={(event) => {
              event.preventDefault();
              const point = pointOnTile(tile, { x: event.nativeEvent.offsetX, y: event.nativeEvent.offsetY });
              if (point) onPress(point);
            }}
          />
        ))}
        {pinOffset && <span className="map-pin" style={{ left: pinOffset.x, top: pinOffset.y }} />}
      </div>
    </>
  );
}
