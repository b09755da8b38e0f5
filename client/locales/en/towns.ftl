## A city's streets, from the world and from within

town-streets = The streets
town-people-of = { $have } people, of { $most } allowed
town-enter-tip = Or zoom in on the city.
town-leave-tip = Or press Esc, or zoom out. Ending the turn runs the rest of the year.
town-exodus =
    Losing { $citizens ->
        [one] a citizen
       *[other] { $citizens } citizens
    } now would leave no room for some on the streets. The poorest would move away.
turn-waiting = The world is at work…

## The report and the charter

streets-adviser-report = Report
streets-adviser-title-report = The report to the empire
streets-adviser-charter = Charter
streets-adviser-title-charter = The town’s charter
town-report = Report to the empire
town-report-of = { $city }: the report from the streets
town-report-tip = Each line with its cause and its remedy, and grants of gold.
town-report-none = The streets make their first report when this turn ends.
town-report-about = This is last year’s work. It takes effect as this round closes, and the city’s forecast counts it.
town-report-effect = For the empire
town-report-cause = Why
town-report-advice = What would improve it
town-withheld = Not allowed yet
town-route-open = { $city }: open
town-route-offered = { $city }: not opened yet
town-treasuries = The town has { $sum } Dn, and the realm { $gold } gold.
town-grant-gold = Gold to grant
town-grant = Grant { $gold } gold as { $sum } Dn
town-granted = { $city } receives { $sum } Dn.

## Governors

governor = Governor
governor-player = You
governor-choose = Choose…
governor-of = Governor of { $city }
governor-of-ticked =
    { $count ->
        [0] Tick cities to set their governors together
        [one] Governor of the ticked city
       *[other] Governors of the { $count } ticked cities
    }
governor-tick = Tick { $city }
governor-tick-all = Tick every city
governor-take-over = Take over
governor-take-over-tip = The governor stands aside, and nothing is built or mended unless you do it. You can hand the town back at any time.
governor-hand-over = Hand over to a governor
governor-hand-over-tip = He carries on from whatever stands, at your prices, and never demolishes what you have built.
governor-reserve = Reserve ground
governor-release = Release ground
governor-none-reserved = No ground is reserved.
streets-drag-reserve = Drag over ground that the governor must keep off.
streets-drag-release = Drag over reserved ground to give it back to the governor.
governor-about-player = Nothing is built or mended unless you do it.
governor-about-balanced = The governor grows the town with a little of everything.
governor-about-wealth = The governor seeks profit, and so tribute: fine houses, workshops and higher taxes.
governor-about-culture = The governor favours temples, theatres and schools, which push the border.
governor-about-industry = The governor favours workshops, for trade and for the crown’s requests.
governor-about-defence = The governor favours towers and forts, and keeps the houses plain.
governor-about-caretaker = The governor only repairs the town and keeps its services running.
