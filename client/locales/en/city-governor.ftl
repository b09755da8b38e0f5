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
