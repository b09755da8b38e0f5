server-bad-shelf = Your blueprints, in { $file }, cannot be used: { $cause }
server-blueprint-unnamed = Give the blueprint a name.
server-blueprint-name-too-long = That name is too long for a blueprint.
server-blueprint-too-long = A blueprint’s text is at most 32 KB.
