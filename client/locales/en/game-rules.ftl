## Refusals from the game as a whole.

game-no-such-siege = That siege is no longer kept for watching.
game-not-in-focus = That view has closed.
game-not-your-city = That city is not yours.
game-nothing-to-undo = There is nothing to undo. An order that revealed something or rolled dice stands.
game-over = The game is over.
game-wrong-mode = That cannot be done in this kind of game.
game-year-over = This year has ended. End the turn to begin the next.

## Refusals from the program that serves it. A cause is the program's own sentence.

server-bad-request = The game could not understand a request: { $cause }.
server-cannot-open = Nothing has changed. Limes { $cause }.
server-cannot-start = The game could not start: { $cause }
server-file-too-large = That file is larger than the limit of 64 MB.
server-message-too-large = That request is larger than the limit of 1 MB.
server-name-empty = Give the save a name.
server-name-too-long = That name is too long for a save.
server-name-unprintable = A save’s name cannot hold line breaks or other control characters.
server-no-game = No game is open.
game-nothing-to-defend = Nobody lives here yet, so there is nothing to attack or defend.
game-not-a-defence = That order changes neither the castle nor its garrison.
game-no-search = The planner has not been asked for anything.
