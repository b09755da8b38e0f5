## The charter: what the empire allows a town.

game-charter-cap = Up to { $cap } people may live here: { $each } for each citizen of the city.
game-charter-growth = Each time the city reaches a new greatest size, the crown grants { $sum } Dn.
game-charter-routes = { $routes ->
    [0] No road or harbour joins the city to another, so nobody comes to trade.
    [one] Roads and harbours offer one trade route.
   *[other] Roads and harbours offer { $routes } trade routes.
}
game-charter-disorder = Disorder in the city sours the streets: sentiment { $amount }.
game-charter-resistance = Resistance in the city sours the streets: sentiment { $amount }.
game-charter-luxury = A luxury reaches the city: sentiment +{ $amount }.
game-waits-for-tech = Needs the technology { $tech }.
game-waits-for-improvement = Needs the city to build its { $improvement }.
game-waits-for-walls = Needs the city to build its walls.
game-waits-for-resource = Needs { $resource }, joined to the city by road or harbour.
game-waits-for-next-year = Comes with next turn’s charter.
game-grant-beyond-means = A grant is at least 1 gold, and the realm has { $gold }.
game-grant-too-large = The town’s treasury cannot hold so much.
city-factor-realm = News from the realm
city-idle-no-resource = The city has lost the resource that it works.

## The report: what a street year gives the empire.

game-effect-gold = { $amount ->
    [0] No gold
   *[other] +{ $amount } gold
}
game-effect-culture = { $amount ->
    [0] No culture
   *[other] +{ $amount } culture
}
game-effect-science = { $amount ->
    [0] No more science
   *[other] +{ $amount }% science
}
game-effect-shields = { $amount ->
    [0] No shields
    [one] +{ $amount } shield
   *[other] +{ $amount } shields
}
game-effect-mood = { $amount ->
    [1] One unhappy citizen is content
    [0] No change of mood
   *[other] One content citizen is unhappy
}
game-effect-corruption = { $amount ->
    [0] No less corruption
   *[other] { $amount }% less corruption
}
game-effect-growing = Growth is unhindered
game-effect-stunted = No growth this turn
game-cause-tribute = Tribute from profit was { $tribute } Dn, at { $price } Dn for a gold. Fractions are kept.
game-cause-culture = A culture rating of { $rating } adds { $percent }% to the { $buildings } of the city’s buildings. Fractions are kept.
game-cause-schooling = Schools and libraries covered { $percent }%.
game-cause-requests = Loads sent to the crown: { $wonder } for a wonder, { $war } for the army.
game-cause-sentiment = Sentiment was { $sentiment }.
game-cause-nobody = Nobody lived here.
game-cause-favour = Favour was { $favour }.
game-cause-healthy = There was neither plague nor famine.
game-cause-plague = There was plague.
game-cause-famine = Half the houses went unfed for half the year.
game-cause-bankrupt = The town yields nothing until it has repaid its rescue.
game-advice-repay = Repay the { $sum } Dn still owed: raise taxes, or grant gold.
game-advice-grow-for-gold = A city gives at most its size in gold. It must grow to give more.
game-advice-profit = Raise the profit: finer houses pay more tax, a forum collects it, and exports add to it.
game-advice-cultured-building = Have the city build a temple or a library. The streets only add to such culture.
game-advice-temples = Build temples: they serve { $percent }% of the people.
game-advice-open-schools = Schools and libraries, once the charter allows them and they have workers.
game-advice-send = Send the crown { $loads } × { $good }, for { $shields } shields.
game-advice-await-request = The crown asks for timber, marble or weapons during a wonder or a war.
game-advice-sentiment = Bring sentiment to { $wanted }: lower the tax, raise wages, offer more kinds of food.
game-advice-favour = Each point of favour above { $above } counts. Meet requests, pay tribute and send gifts.
game-advice-clinics = Put a clinic’s doctor on every street, and keep the houses fed.
game-advice-food = Build farms or wharves, and a market that reaches every house.
empire-part-requests = Sent from the streets: { $amount }
empire-part-streets = Sentiment on the streets: { $amount }
empire-warning-stunted = After plague or famine on its streets, the city will not grow this turn.

## Notices, which call the player to a town.

game-notice-bankrupt = { $city } is bankrupt. Its streets yield nothing until they repay the crown’s rescue.
game-notice-plague = Plague has struck the streets of { $city }.
game-notice-famine = There is famine on the streets of { $city }.
game-notice-unrest = The streets of { $city } are angry, and a citizen has turned unhappy.
