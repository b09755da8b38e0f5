## Refusals that only a mod's or an import's rules can cause

empire-not-our-unit = Наш народ таких не строит.
empire-needs-river = Город должен стоять у реки.
empire-needs-government = Нужен другой строй: { $government }.
empire-tech-not-studied = Это нельзя изучить.
