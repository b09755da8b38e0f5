settings-mute = Mute

## What keys do, where no button already says it

shortcut-pan-up = Move the map up
shortcut-pan-down = Move the map down
shortcut-pan-left = Move the map left
shortcut-pan-right = Move the map right
shortcut-zoom-in = Zoom in
shortcut-zoom-out = Zoom out
shortcut-back = Go back
shortcut-proceed = Go to what needs you, enter the streets, or end the turn
shortcut-next-unit = Next unit
shortcut-wait = Wait a turn, or skip the rivals’ moves
shortcut-centre = Centre on the unit
shortcut-step-n = Step north
shortcut-step-ne = Step north-east
shortcut-step-e = Step east
shortcut-step-se = Step south-east
shortcut-step-s = Step south
shortcut-step-sw = Step south-west
shortcut-step-w = Step west
shortcut-step-nw = Step north-west
shortcut-speed-1 = Slowest speed
shortcut-speed-2 = Second speed
shortcut-speed-3 = Third speed
shortcut-speed-4 = Fourth speed
shortcut-previous-adviser = Previous adviser
shortcut-next-adviser = Next adviser
shortcut-demolish = Demolish works, or remove troops
shortcut-delay = Delay, or sally
shortcut-shape = Next shape
shortcut-brush-smaller = Smaller brush
shortcut-brush-larger = Larger brush
