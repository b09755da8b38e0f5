## Governors

focus-balanced = Balanced
focus-wealth = Wealth
focus-culture = Culture
focus-industry = Industry
focus-defence = Defence
focus-caretaker = Caretaker

city-unknown-focus = There is no such focus.
city-no-governor = You govern this town already.

city-governor-surveying = Surveying the town.
city-governor-building = Building: { $building }.
city-governor-saving = Saving up for: { $building }.
city-governor-short-handed = Waiting for workers, to build: { $building }.
city-governor-no-site = Can find no site for: { $building }.
city-governor-awaiting-settlers = Waiting for settlers.
city-governor-content = The town has all that it needs.
city-governor-caretaking = Keeping the town in repair.
