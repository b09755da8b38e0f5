mods-button =
    { $count ->
        [0] Mods
       *[other] Mods: { $count }
    }
mods-title = Mods
mods-done = Done
mods-help = Where two mods differ, the one chosen later wins. A save keeps all that its mods brought. To add a mod, put its folder in { $folder }

server-bad-mod =
    That mod has mistakes, and was not added.
    { $cause }
server-no-such-mod = There is no mod named “{ $name }”.
server-not-for-agents = A bot may only play its own seat and list the legal commands.
