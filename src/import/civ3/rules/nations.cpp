#include "import/civ3/rules/draft.hpp"

namespace limes::import::civ3 {
namespace {

struct Nation {
  std::string name;
  std::string leader;
  int traits = 0;  ///< A bit for each of `trait_keys`.
  std::vector<std::string> cities;
};

/// Those of the standard rules, from number 1. One that has only a name is among ours.
std::vector<Nation> standard_nations() {
  return {
      {"Rome"},
      {"Egypt"},
      {"Greece"},
      {"Babylon"},
      {"Germany", "Bismarck", 9, {"Berlin", "Cologne", "Hamburg", "Munich", "Mainz", "Trier"}},
      {"Russia", "Catherine", 12, {"Moscow", "Novgorod", "Pskov", "Tver", "Suzdal", "Ryazan"}},
      {"China"},
      {"America", "Lincoln", 36, {"Washington", "Boston", "Albany", "Chicago", "Denver", "Salem"}},
      {"Japan"},
      {"France", "Joan of Arc", 34, {"Paris", "Lyon", "Rouen", "Reims", "Tours", "Toulouse"}},
      {"India"},
      {"Persia"},
      {"Aztecs", "Montezuma", 65, {"Tenochtitlan", "Texcoco", "Tlacopan", "Chalco", "Cholula"}},
      {"Zululand", "Shaka", 5, {"Ulundi", "Bulawayo", "Dukuza", "Nobamba", "Eshowe", "Nongoma"}},
      {"Iroquois", "Hiawatha", 66, {"Onondaga", "Ganondagan", "Oneida", "Cayuga", "Canajoharie"}},
      {"England", "Elizabeth", 130, {"London", "York", "Bristol", "Norwich", "Exeter", "Durham"}},
      {"Mongols", "Temujin", 5, {"Karakorum", "Avarga", "Sarai", "Shangdu", "Almaliq", "Khovd"}},
      {"Spain", "Isabella", 144, {"Madrid", "Toledo", "Seville", "Burgos", "Valencia", "Leon"}},
      {"Scandinavia"},
      {"Ottomans", "Osman", 40, {"Istanbul", "Bursa", "Edirne", "Konya", "Ankara", "Izmir"}},
      {"Celts", "Brennus", 80, {"Bibracte", "Alesia", "Gergovia", "Tara", "Numantia", "Noreia"}},
      {"Arabia", "Abu Bakr", 20, {"Mecca", "Medina", "Damascus", "Basra", "Kufa", "Aden"}},
      {"Carthage"},
      {"Korea", "Wang Kon", 10, {"Seoul", "Kaesong", "Gyeongju", "Buyeo", "Jeonju", "Busan"}},
      {"Sumeria", "Gilgamesh", 72, {"Ur", "Uruk", "Lagash", "Eridu", "Nippur", "Kish"}},
      {"Hittites", "Mursili", 6, {"Hattusa", "Kanesh", "Nerik", "Sapinuwa", "Arinna", "Zalpa"}},
      {"Netherlands", "William", 192, {"Amsterdam", "Utrecht", "Leiden", "Delft", "Haarlem"}},
      {"Portugal", "Henry", 132, {"Lisbon", "Porto", "Braga", "Coimbra", "Faro", "Sagres"}},
      {"Byzantines",
       "Theodora",
       136,
       {"Constantinople", "Nicaea", "Antioch", "Trebizond", "Mystras"}},
      {"Inca", "Pachacuti", 68, {"Cuzco", "Quito", "Cajamarca", "Vilcabamba", "Pisac", "Jauja"}},
      {"Maya"}};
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
