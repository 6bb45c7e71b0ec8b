import { Minus, Plus } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { zoomTo } from "~/domain/map/geometry";
import { stepButton } from "~/domain/map/steps";
import { useTranslation } from "~/i18n/use-translation";
import { Notice } from "../ui/notice";
import { StepButton } from "./step-button";
import { FRAME, TileGrid } from "./tile-grid";
import type { PickerControls } from "./use-picker";

const ZOOM_BUTTONS = [
  { step: "zoomIn", change: 1, Icon: Plus },
  { step: "zoomOut", change: -1, Icon: Minus },
] as const;

interface MapFrameProps {
  tileUrl: string;
  controls: PickerControls;
}

export function MapFrame({ tileUrl, controls: { picker, pick, show } }: MapFrameProps): ReactNode {
  const { t } = useTranslation();
  const { view, pin } = picker;
  const [live, setLive] = useState<typeof import("./leaflet-map")>();
  const [haveTilesFailed, setTilesFailed] = useState(false);

  useEffect(() => {
    // If Leaflet never arrives, the plain tiles stay and go on working.
    import("./leaflet-map").then(setLive, () => undefined);
  }, []);

  return (
    <div className="map-frame" style={FRAME}>
      {live ? (
        <live.LeafletMap tileUrl={tileUrl} view={view} pin={pin} onPick={pick} onMove={show} onTiles={setTilesFailed} />
      ) : (
        <TileGrid
          tileUrl={tileUrl}
          view={view}
          pin={pin}
          onPress={(point) => {
            pick(point);
            show({ ...view, centre: point });
          }}
        />
      )}
      <div className="map-failure" role="status">
        {haveTilesFailed && <Notice>{t("map.tilesFailed")}</Notice>}
      </div>
      <div className="map-zoom">
        {ZOOM_BUTTONS.map(({ step, change, Icon }) => {
          const zoomed = zoomTo(view, view.zoom + change);
          return (
            <StepButton
              key={step}
              className="icon-button"
              aria-label={t(`map.${step}`)}
              aria-disabled={zoomed.zoom === view.zoom || undefined}
              {...stepButton(step)}
              onStep={() => show(zoomed)}
            >
              <Icon size={20} />
            </StepButton>
          );
        })}
      </div>
      <a className="map-credit" href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">
        <span>{t("map.credit")}</span>
      </a>
    </div>
  );
}
