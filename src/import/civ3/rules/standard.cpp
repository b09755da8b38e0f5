#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

/// A row of ours, and the numbers in the standard rules of all that it stands for.
struct Match {
  std::string_view key;
  std::vector<int> numbers;
};

Keys keys_from(const std::vector<Match>& matches) {
  Keys keys;
  for (const Match& match : matches) {
    for (const int number : match.numbers) {
      keys.resize(std::max(count_of(keys), number + 1));
      keys[number] = match.key;
    }
  }
  return keys;
}

/// Those of later times become the last of their kind that we have.
Keys standard_units() {
  return keys_from({
      {"settler", {0}},
      {"worker", {1}},
      {"scout", {2, 3, 47, 48, 76, 113, 137}},
      {"man_at_arms", {4, 5, 74, 75, 117, 120, 121, 135, 140}},
      {"warrior", {6,  49, 77, 78, 79, 80, 81, 82, 83,  84,  85,  86,  87,  88,  89,  90,  91,
                   92, 93, 94, 95, 96, 97, 98, 99, 100, 101, 103, 104, 105, 108, 110, 111, 112}},
      {"archer", {7, 50, 114, 138}},
      {"spearman", {8, 51, 52, 72, 128, 134}},
      {"swordsman", {9, 53, 54, 70, 129}},
      {"chariot", {10, 55, 102}},
      {"horseman", {11, 57, 67, 118, 133}},
      {"pikeman", {12, 14, 16, 18, 20, 58, 107, 122, 123, 124, 125, 126, 130}},
      {"longbowman", {13, 68}},
      {"knight", {15, 17, 19, 21, 56, 59, 60, 61, 62, 66, 69, 71, 131}},
      {"catapult", {22}},
      {"trebuchet", {23, 24, 25, 73, 109}},
      {"galley", {29, 115, 119, 139}},
      {"cog", {30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 63, 65, 106, 116, 127, 136}},
  });
}

Keys standard_improvements() {
  return keys_from({{"palace", {0}},       {"barracks", {1}},    {"granary", {2}},
                    {"temple", {3}},       {"market", {4}},      {"library", {5}},
                    {"courthouse", {6}},   {"walls", {7}},       {"aqueduct", {8}},
                    {"bank", {9}},         {"cathedral", {10}},  {"university", {11}},
                    {"arena", {12}},       {"forge", {13}},      {"sewers", {19}},
                    {"harbour", {25}},     {"pyramids", {30}},   {"hanging_gardens", {31}},
                    {"colossus", {32}},    {"lighthouse", {33}}, {"great_library", {34}},
                    {"oracle", {35}},      {"great_wall", {36}}, {"war_college", {37}},
                    {"academy", {44}},     {"grand_mint", {45}}, {"great_council", {49}},
                    {"second_seat", {56}}, {"great_dock", {60}}, {"mausoleum", {80}}});
}

Keys standard_techs() {
  return keys_from({{"bronze_working", {0}}, {"masonry", {1}},      {"boatbuilding", {2}},
                    {"pottery", {3}},        {"wheel", {4}},        {"archery", {5}},
                    {"ritual", {6}},         {"iron_working", {7}}, {"writing", {8}},
                    {"divination", {9}},     {"mathematics", {10}}, {"philosophy", {11}},
                    {"law", {12}},           {"literature", {13}},  {"seafaring", {14}},
                    {"riding", {15}},        {"burial", {16}},      {"currency", {17}},
                    {"citizenship", {18}},   {"kingship", {19}},    {"construction", {20}},
                    {"theology", {21, 24}},  {"vassalage", {22}},   {"engineering", {23}},
                    {"chivalry", {25}},      {"bowyery", {26}},     {"drama", {28}},
                    {"scholarship", {29}},   {"steel", {30}},       {"banking", {31}},
                    {"astronomy", {32}},     {"diplomacy", {34}},   {"guilds", {35}},
                    {"sailmaking", {36}},    {"mechanics", {37}},   {"compass", {41}},
                    {"strategy", {42}},      {"sanitation", {50}}});
}

}  // namespace

void match_standard_rules(Draft& draft) {
  Numbering& numbers = draft.numbers;
  numbers.terrains = terrain_keys("mountains");
  numbers.resources = {"horses", "iron",  "",       "",     "",        "",       "",
                       "",       "wine",  "furs",   "dyes", "incense", "spices", "ivory",
                       "silk",   "gems",  "whales", "game", "fish",    "cattle", "wheat",
                       "gold",   "fruit", "fruit",  "oasis"};
  numbers.ages = {"ancient", "medieval", "medieval", "medieval"};
  numbers.ranks = {"conscript", "regular", "veteran", "elite"};
  numbers.governments = {"anarchy",  "despotism", "monarchy", "monarchy",
                         "republic", "republic",  "monarchy", "feudalism"};
  numbers.units = standard_units();
  numbers.improvements = standard_improvements();
  numbers.wealth = 29;
  numbers.techs = standard_techs();
  numbers.civilizations = {draft.rules.civilizations[draft.rules.barbarians.civilization].key};
  numbers.is_approximate = true;
}

}  // namespace limes::import::civ3
