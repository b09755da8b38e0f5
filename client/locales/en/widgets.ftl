close = Close
cancel = Cancel
menu = Menu
pause = Pause
speed = Speed { $speed }
stepper-lower = Lower: { $setting }
stepper-raise = Raise: { $setting }
clipboard-copied = Copied.
clipboard-refused = The browser would not copy it. It is selected: press Ctrl+C.

year-bc = { NUMBER($year, useGrouping: 0) } BC
year-ad = AD { NUMBER($year, useGrouping: 0) }

## Keys, by the names that hotkeys give them

key-Escape = Esc
key-Enter = Enter
key-Space = Space
key-Shift = Shift
key-Ctrl = Ctrl
key-Delete = Del
key-Plus = +
key-PageUp = Page Up
key-PageDown = Page Down
key-ArrowUp = ↑
key-ArrowDown = ↓
key-ArrowLeft = ←
key-ArrowRight = →

## The connection to the program

link-refusal = The game is not connected, so that was not done.
link-transfer-failed = The file could not be passed between the page and the game ({ $cause }).
