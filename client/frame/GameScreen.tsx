import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CityScreen } from "../city";
import { EmpireScreen, Seats } from "../empire";
import type { game, server } from "../generated/protocol";
import { SiegeScreen } from "../siege";
import { closeMenu, menuOpen, openMenu, useHotkeys } from "../widgets";
import { exportGame, GameMenu } from "./GameMenu";
import { ImportReport } from "./ImportReport";
import { KeepingNotices, usePictures } from "./saves";

interface GameScreenProps {
  readonly game: server.OpenedGame;
  readonly screen: game.Screen;
}

/** One open game: whichever scale is in focus, and the menu over it. */
export function GameScreen({ game, screen }: GameScreenProps): JSX.Element {
  const seats = useMemo(() => new Seats(), []);
  const [reportRead, setReportRead] = useState(game.left_out.length === 0);
  useHotkeys({ cancel: openMenu });
  useLayoutEffect(() => closeMenu, []);
  usePictures();

  return (
    <>
      {scaleOf(screen, game.rules, seats)}
      {menuOpen.value && <GameMenu mode={game.mode} screen={screen} onClose={closeMenu} />}
      {!reportRead && <ImportReport game={game} onClose={() => setReportRead(true)} />}
      <KeepingNotices onExport={() => exportGame(game.mode, screen)} />
    </>
  );
}

function scaleOf(screen: game.Screen, rules: game.Rules, seats: Seats): JSX.Element {
  switch (screen.type) {
    case "world_screen":
      return <EmpireScreen screen={screen} rules={rules} seats={seats} />;
    case "streets_screen":
      return <CityScreen key={screen.town?.city} screen={screen} rules={rules} />;
    case "siege_screen":
      return <SiegeScreen screen={screen} rules={rules} />;
  }
}
