import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { empire } from "../../generated/protocol";
import { makeBoard } from "../../map/board";
import { type Cell, sameCell } from "../../map/geometry";
import { MapCanvas, type MapCanvasProps } from "../../map/MapCanvas";
import { Movers } from "../../map/movers";
import type { Painter } from "../../map/painter";
import { citySprite, drawPlate, fumesOf, Plates } from "./cities";
import { CREAM, GOLD } from "./inks";
import { landmarksOf } from "./landmarks";
import { landOf, veilOf } from "./layers";
import { drawRoute, type Route } from "./route";
import { drawPieces, type Piece, piecesOf } from "./units";
import { cellOf, playerColour, shapeOf, type Tile, tileOf, tilePoint, type World } from "./world";

type TileHandler = (tile: Tile, event: MouseEvent) => void;

interface WorldMapProps extends World, Pick<MapCanvasProps, "camera" | "label" | "onZoomPast"> {
  readonly selectedUnit?: number;
  readonly selectedTile?: Tile;
  readonly route?: Route;
  /** Whether the next click picks a goal for a unit. */
  readonly aiming?: boolean;
  /** A city whose plate and garrison are left out, to make room for the caller's marks. */
  readonly openCity?: number;
  /** Tiles to pick out, such as those that a city works. */
  readonly highlight?: readonly Tile[];
  /** The line under the name of a city, such as what it builds. */
  readonly cityCaption?: (city: empire.CityMarker) => string;
  /** Units that the caller draws for itself, on every frame, for as long as this is given. */
  readonly acting?: ReadonlySet<number>;
  /** The caller's marks on the land, under the cities and units. */
  readonly under?: (painter: Painter) => void;
  /** The caller's own marks, drawn last. */
  readonly over?: (painter: Painter) => void;
  readonly onClick?: TileHandler;
  readonly onRightClick?: TileHandler;
  readonly onDoubleClick?: TileHandler;
  readonly onHover?: (tile: Tile | undefined) => void;
}

const MARCH_MS = 320;

/** The world as one player knows it. It fills its nearest positioned ancestor. */
export function WorldMap(props: WorldMapProps): JSX.Element {
  const { rules, snapshot, selectedUnit, onHover } = props;
  const { width, height, wrap_x, wrap_y } = snapshot.shape;
  const [hovered, setHovered] = useState<Cell>();
  const board = useMemo(
    () => makeBoard(shapeOf({ width, height, wrap_x, wrap_y })),
    [width, height, wrap_x, wrap_y],
  );
  const layers = useMemo(() => {
    const world = { rules, snapshot };
    return { ground: landOf(world), scenery: landmarksOf(world, board), veil: veilOf(world) };
  }, [rules, snapshot, board]);
  const movers = useMemo(() => new Movers<Piece>({ board }), [board]);
  useMemo(
    () => movers.update(piecesOf({ rules, snapshot }, selectedUnit), MARCH_MS),
    [movers, rules, snapshot, selectedUnit],
  );

  const plates = useMemo(() => new Plates(), []);
  const open = snapshot.cities.find(({ id }) => id === props.openCity);

  /** A name plate stands for its city, except while the player is choosing among tiles. */
  function aimedAt(cell: Cell, event: MouseEvent): Tile {
    return (props.aiming || open ? undefined : plates.tileUnder(event)) ?? tileOf(cell);
  }

  function over(painter: Painter): void {
    props.under?.(painter);
    drawTileMarks(painter, props, hovered);
    const cities = snapshot.cities.filter(({ at }) => painter.sees(tilePoint(at), 3));
    const pieces = movers
      .at(painter.now)
      .filter(({ unit }) => !sameCell(unit.at, open?.at) && !props.acting?.has(unit.id));
    plates.begin(painter.now);
    painter.sprites(
      cities.flatMap((city) => [citySprite(props, city), ...fumesOf(city, painter.now)]),
    );
    drawPieces(
      painter,
      pieces.filter(({ selected }) => !selected),
    );
    for (const city of cities.filter((shown) => shown !== open)) {
      const caption = props.cityCaption?.(city);
      plates.add(drawPlate(painter, city, playerColour(props, city.owner), caption), city.at);
    }
    if (props.route) {
      drawRoute(painter, board, props.route);
    }
    drawPieces(
      painter,
      pieces.filter(({ selected }) => selected),
    );
    props.over?.(painter);
  }

  return (
    <MapCanvas
      scene={{ ...layers, over, moving: (now) => movers.moving(now) || props.acting !== undefined }}
      camera={props.camera}
      label={props.label}
      cursor={props.aiming ? "crosshair" : undefined}
      onZoomPast={props.onZoomPast}
      onClick={(cell, event) => props.onClick?.(aimedAt(cell, event), event)}
      onRightClick={(cell, event) => props.onRightClick?.(tileOf(cell), event)}
      onDoubleClick={(cell, event) => props.onDoubleClick?.(aimedAt(cell, event), event)}
      onHover={(cell) => {
        setHovered(cell);
        onHover?.(cell && tileOf(cell));
      }}
    />
  );
}

function drawTileMarks(painter: Painter, props: WorldMapProps, hovered: Cell | undefined): void {
  const { highlight = [], selectedTile } = props;
  painter.cells(highlight.map(cellOf), { fill: `${GOLD}30`, stroke: `${GOLD}cc`, width: 1.5 });
  if (hovered) {
    painter.area(hovered, 1, 1, { stroke: `${CREAM}66`, width: 1.5 });
  }
  if (selectedTile) {
    painter.area(cellOf(selectedTile), 1, 1, { stroke: GOLD });
  }
}
