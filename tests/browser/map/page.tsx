// The map with no game behind it: a large wooded board, with a tool that lays road.
// Its address sets it up (?zoom=0.5&walkers=300&tool&road=80,80), and its title says what it heard.
import { render } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Camera, MapCanvas, nature, scatter, streetsGround } from "../../../client/map";

const SIDE = 160;
const MIDDLE = SIDE / 2;
const options = new URLSearchParams(location.search);
const camera = new Camera({ x: MIDDLE, y: MIDDLE }, Number(options.get("zoom") ?? 1));

// Water stands still, as with reduced motion, so that pictures can be compared.
document.documentElement.classList.add("still");

const isWater = (x: number, y: number) => (x + 2 * y) % 97 < 8;
const isClearing = (x: number, y: number) => Math.hypot(x - MIDDLE, y - MIDDLE) < 5;
const trees = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  x: at % SIDE,
  y: Math.floor(at / SIDE),
}))
  .filter(({ x, y }) => scatter(x, y, 9) % 2 === 0 && !isWater(x, y) && !isClearing(x, y))
  .map((cell) => nature("tree", cell, "central"));
const scenery = [...trees, { name: "building/tower", x: MIDDLE - 2, y: MIDDLE + 2 }];

/** Walkers circle in the woods round the clearing. */
function walkersAt(now: number) {
  return Array.from({ length: Number(options.get("walkers")) }, (_, id) => ({
    name: "walker/prefect",
    x: MIDDLE - 20 + (scatter(id, 1) % 40) + Math.cos(now / 900 + id),
    y: MIDDLE - 20 + (scatter(id, 2) % 40) + Math.sin(now / 900 + id),
    facing: id % 8,
    stride: now / 600,
  }));
}

const markers = options.getAll("marker").map((place) => {
  const [x, y] = place.split(",").map(Number);
  return { name: "nature/shrub", tint: "#ff00ff", x, y };
});

function Page() {
  const [roads, setRoads] = useState(options.getAll("road"));
  const ground = useMemo(() => {
    const surface = (x: number, y: number) => {
      if (roads.includes(`${x},${y}`)) {
        return "road";
      }
      return isWater(x, y) ? "water" : "grass";
    };
    return streetsGround({ width: SIDE, height: SIDE, climate: "central", surface });
  }, [roads]);

  function drag({ from, to, phase }) {
    document.title = `${phase} ${from.x},${from.y} ${to.x},${to.y}`;
    if (phase === "end") {
      setRoads([...roads, `${to.x},${to.y}`]);
    }
  }

  return (
    <MapCanvas
      camera={camera}
      scene={{
        ground,
        scenery,
        figures: (now) => [...walkersAt(now), ...markers],
        moving: () => options.has("walkers"),
      }}
      onClick={({ x, y }) => Object.assign(document, { title: `click ${x},${y}` })}
      onRightClick={({ x, y }) => Object.assign(document, { title: `right ${x},${y}` })}
      onDrag={options.has("tool") ? drag : undefined}
    />
  );
}

render(<Page />, document.body);
