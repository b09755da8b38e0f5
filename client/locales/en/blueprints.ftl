city-blueprint-empty = The blueprint has nothing in it.
city-blueprint-too-large = A blueprint is at most { $most } tiles a side.
city-blueprint-too-varied = There are too many kinds of thing here for one blueprint.
city-blueprint-bad-legend = Line { $line } should be a row of the picture, with no spaces, or a legend such as “h = house_plot, + = road plaza”.
city-blueprint-letter-taken = Line { $line }: “{ $letter }” already has a meaning.
city-blueprint-unknown = Line { $line }: there is no “{ $name }” to build.
city-blueprint-stray = Line { $line }, column { $column }: the legend does not explain this letter.
city-blueprint-misshapen = Line { $line }, column { $column }: { $building } needs a block of { $width } × { $height } of its letter.
city-blueprint-nothing-to-build = Nothing of this blueprint is left to build here.
