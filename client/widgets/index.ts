import "./style/theme.css";
import "./style/controls.css";
import "./style/windows.css";
import "./style/hud.css";

export { Button } from "./Button";
export { Confirm, Dialog } from "./Dialog";
export { Fact, Facts } from "./Facts";
export { type Hotkeys, useHotkeys } from "./hotkeys";
export { Icon } from "./Icon";
export { Meter } from "./Meter";
export { Panel } from "./Panel";
export { type Pace, usePace } from "./pace";
export { SpeedControl } from "./SpeedControl";
export { SIGNS } from "./signs";
export { PointerTip, Tip, TooltipLayer, useTip } from "./Tooltip";
export { menuOpen, Stat, TopBar } from "./TopBar";
export { ToastLayer, type Tone, toast } from "./toasts";
