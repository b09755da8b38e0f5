#pragma once

#include "base/id.hpp"

namespace limes::empire {

using AgeId = Id<struct Age>;
using CivilizationId = Id<struct Civilization>;
using GovernmentId = Id<struct Government>;
using ImprovementId = Id<struct Improvement>;
using PartId = Id<struct Part>;
using RankId = Id<struct Rank>;
using ResourceId = Id<struct Resource>;
using TechId = Id<struct Tech>;
using TerrainId = Id<struct Terrain>;
using TraitId = Id<struct Trait>;
using UnitTypeId = Id<struct UnitType>;

using CityId = Id<struct City>;
using PlayerId = Id<struct Player>;
using UnitId = Id<struct Unit>;

}  // namespace limes::empire
