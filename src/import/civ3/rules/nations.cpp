#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

/// In the order of `trait_keys`.
enum TraitBit : std::uint8_t {
  martial = 1 << 0,
  mercantile = 1 << 1,
  roving = 1 << 2,
  learned = 1 << 3,
  pious = 1 << 4,
  diligent = 1 << 5,
  agrarian = 1 << 6,
  maritime = 1 << 7
};

struct Nation {
  std::string name;
  std::string leader;
  int traits = 0;
  std::vector<std::string> cities;
};

/// Those of the standard rules, from number 1. One that has only a name is among ours.
std::vector<Nation> standard_nations() {
  // clang-format off
  return {
      {"Rome"},
      {"Egypt"},
      {"Greece"},
      {"Babylon"},
      {"Germany", "Bismarck", martial | learned,
       {"Berlin", "Cologne", "Hamburg", "Munich", "Mainz", "Trier"}},
      {"Russia", "Catherine", roving | learned,
       {"Moscow", "Novgorod", "Pskov", "Tver", "Suzdal", "Ryazan"}},
      {"China"},
      {"America", "Lincoln", roving | diligent,
       {"Washington", "Boston", "Albany", "Chicago", "Denver", "Salem"}},
      {"Japan"},
      {"France", "Joan of Arc", mercantile | diligent,
       {"Paris", "Lyon", "Rouen", "Reims", "Tours", "Toulouse"}},
      {"India"},
      {"Persia"},
      {"Aztecs", "Montezuma", martial | agrarian,
       {"Tenochtitlan", "Texcoco", "Tlacopan", "Chalco", "Cholula"}},
      {"Zululand", "Shaka", martial | roving,
       {"Ulundi", "Bulawayo", "Dukuza", "Nobamba", "Eshowe", "Nongoma"}},
      {"Iroquois", "Hiawatha", mercantile | agrarian,
       {"Onondaga", "Ganondagan", "Oneida", "Cayuga", "Canajoharie"}},
      {"England", "Elizabeth", mercantile | maritime,
       {"London", "York", "Bristol", "Norwich", "Exeter", "Durham"}},
      {"Mongols", "Temujin", martial | roving,
       {"Karakorum", "Avarga", "Sarai", "Shangdu", "Almaliq", "Khovd"}},
      {"Spain", "Isabella", pious | maritime,
       {"Madrid", "Toledo", "Seville", "Burgos", "Valencia", "Leon"}},
      {"Scandinavia"},
      {"Ottomans", "Osman", learned | diligent,
       {"Istanbul", "Bursa", "Edirne", "Konya", "Ankara", "Izmir"}},
      {"Celts", "Brennus", pious | agrarian,
       {"Bibracte", "Alesia", "Gergovia", "Tara", "Numantia", "Noreia"}},
      {"Arabia", "Abu Bakr", roving | pious,
       {"Mecca", "Medina", "Damascus", "Basra", "Kufa", "Aden"}},
      {"Carthage"},
      {"Korea", "Wang Kon", mercantile | learned,
       {"Seoul", "Kaesong", "Gyeongju", "Buyeo", "Jeonju", "Busan"}},
      {"Sumeria", "Gilgamesh", learned | agrarian,
       {"Ur", "Uruk", "Lagash", "Eridu", "Nippur", "Kish"}},
      {"Hittites", "Mursili", mercantile | roving,
       {"Hattusa", "Kanesh", "Nerik", "Sapinuwa", "Arinna", "Zalpa"}},
      {"Netherlands", "William", agrarian | maritime,
       {"Amsterdam", "Utrecht", "Leiden", "Delft", "Haarlem"}},
      {"Portugal", "Henry", roving | maritime,
       {"Lisbon", "Porto", "Braga", "Coimbra", "Faro", "Sagres"}},
      {"Byzantines", "Theodora", learned | maritime,
       {"Constantinople", "Nicaea", "Antioch", "Trebizond", "Mystras"}},
      {"Inca", "Pachacuti", roving | agrarian,
       {"Cuzco", "Quito", "Cajamarca", "Vilcabamba", "Pisac", "Jauja"}},
      {"Maya"}};
  // clang-format on
}

}  // namespace

void add_standard_nations(Draft& draft) {
  Table<empire::Civilization>& peoples = draft.rules.civilizations;
  Keys& keys = draft.numbers.civilizations;
  const std::vector<Nation> nations = standard_nations();
  while (keys.size() <= nations.size()) {
    const Nation& nation = nations[keys.size() - 1];
    const Table<empire::Civilization>& ours = draft.ours.civilizations;
    const auto own = std::ranges::find(ours, nation.name, &empire::Civilization::name);
    if (own != ours.end() && draft.numbers.is_approximate) {
      keys.push_back(own->key);
      continue;
    }
    empire::Civilization people{.name = nation.name,
                                .colour = unused_colour(draft),
                                .cities = own != ours.end() ? own->cities : nation.cities,
                                .leader = own != ours.end() ? own->leader : nation.leader,
                                .traits = traits_in(draft.rules, Bits(nation.traits))};
    if (people.cities.empty()) people.cities.push_back(nation.name);
    keys.push_back(draft.add(peoples, "civilization", nation.name, std::move(people)).key);
  }
}

}  // namespace limes::import::civ3
