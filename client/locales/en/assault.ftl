## Sieges of a campaign's towns

empire-walls-breached = Bombardment has brought down part of the wall of { $city }.
game-not-a-siege = That attack would be no siege: only a defended city with walls is besieged.
game-only-a-plan = This is only the plan. Nothing is fought until you storm the city.
game-town-not-seen = None of your units has stood beside that city.
