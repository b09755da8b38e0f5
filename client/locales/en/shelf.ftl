server-bad-shelf = Your blueprints, in { $file }, cannot be used: { $cause }
server-blueprint-unnamed = Give the blueprint a name.
server-blueprint-name-too-long = That name is too long for a blueprint.
server-blueprint-too-long = A blueprint’s text is at most 32 KB.

shelf = Blueprints
shelf-tip = Build a whole quarter with one click, or copy one of your own.
shelf-own = Yours
shelf-none = Copy a block of your town, or paste a friend’s blueprint. It is kept here for all your games.
shelf-use-housing = Housing
shelf-use-farming = Farms
shelf-use-industry = Industry
shelf-use-defence = Defence
shelf-use-centre = Town centres
shelf-use-civic = Public buildings
shelf-copy = Copy a block of the town
shelf-paste = Paste a blueprint
shelf-share = As text: { $name }
shelf-remove = Remove: { $name }
shelf-remove-confirm = Remove
shelf-remove-warning = “{ $name }” will be gone from all your games. What you have built with it stays.
shelf-withheld = Not allowed yet, and left out: { $buildings }.
shelf-withheld-count =
    { $count ->
        [one] One kind of building is
       *[other] { $count } kinds of building are
    } not allowed yet.
shelf-blocked =
    { $count ->
        [one] One piece cannot go here.
       *[other] { $count } pieces cannot go here.
    }
shelf-draft = Blueprint
shelf-name = Its name
shelf-text = Its text
shelf-paste-here = Paste a blueprint’s text here.
shelf-copy-text = Copy the text
shelf-stamp = Stamp it
shelf-saved = “{ $name }” is on your shelf.
streets-drag-copy = Drag over the block that you want to copy.

blueprint-hamlet = Hamlet
blueprint-insulae = Insulae
blueprint-wheat_fields = Wheat fields
blueprint-mixed_farms = Mixed farms
blueprint-oil_estate = Oil estate
blueprint-wine_estate = Wine estate
blueprint-potteries = Potteries
blueprint-joineries = Joineries
blueprint-smithies = Smithies
blueprint-citadel = Citadel
blueprint-forum_square = Forum square
blueprint-garden_square = Garden square
blueprint-terraces = Terraces
blueprint-courtyard = Courtyard
blueprint-close = Close
blueprint-long_row = Long row
blueprint-garden_court = Garden court
blueprint-corner_houses = Corner houses
blueprint-temple_precinct = Temple precinct
blueprint-playhouses = Playhouses
blueprint-basilica = Basilica
blueprint-craft_yard = Craft yard
blueprint-farm_lane = Farm lane
