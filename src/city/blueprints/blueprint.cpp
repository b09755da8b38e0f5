#include "city/blueprints/blueprint.hpp"

namespace limes::city {
namespace {

constexpr std::string_view blanks = " \t";

/// What one letter stands for, from the ground up: a road, say, and then its plaza.
struct Meaning {
  char letter = untouched_letter;
  std::vector<TypeId> layers;
};

std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

class BlueprintReader {
 public:
  explicit BlueprintReader(const Rules& rules) : rules_(rules) {}

  Checked<Blueprint> read(std::string_view text) && {
    int line = 0;
    for (const std::string_view written : lines_of(text)) {
      if (const Checked<> taken = take_line(written, ++line); !taken) return pass_on(taken);
    }
    if (const Checked<> known = check_letters(); !known) return pass_on(known);
    for (const Meaning& meaning : legend_) {
      for (const TypeId type : meaning.layers) {
        if (const Checked<> laid = lay(meaning.letter, type); !laid) return pass_on(laid);
      }
    }
    if (blueprint_.pieces.empty()) return refuse("city-blueprint-empty");
    // Plots and plazas need their roads to be there already.
    std::ranges::stable_sort(blueprint_.pieces, {}, [&](const Piece& piece) {
      return rules_.buildings[piece.type].form != Form::road;
    });
    return std::move(blueprint_);
  }

 private:
  struct Row {
    std::string_view letters;
    int line = 0;
  };

  /// A row of the picture is one word, and a line of the legend is several.
  Checked<> take_line(std::string_view text, int line) {
    const std::vector<std::string_view> words = parts_of(text, blanks);
    if (words.size() == 1) return take_row({words.front(), line});
    for (const std::string_view entry : parts_of(text, ",")) {
      if (Checked<> taken = take_meaning(parts_of(entry, blanks), line); !taken) return taken;
    }
    return {};
  }

  Checked<> take_row(Row row) {
    rows_.push_back(row);
    blueprint_.width = std::max(blueprint_.width, count_of(row.letters));
    blueprint_.height = count_of(rows_);
    if (std::max(blueprint_.width, blueprint_.height) <= longest_blueprint_side) return {};
    return refuse(Message("city-blueprint-too-large").number("most", longest_blueprint_side));
  }

  Checked<> take_meaning(const std::vector<std::string_view>& words, int line) {
    constexpr std::size_t most_layers = 3;
    if (words.size() < 3 || words.size() > 2 + most_layers || words[0].size() != 1 ||
        words[1] != "=") {
      return refuse(Message("city-blueprint-bad-legend").number("line", line));
    }
    Meaning meaning{words[0].front()};
    if (is_known(meaning.letter)) {
      return refuse(
          Message("city-blueprint-letter-taken").number("line", line).text("letter", words[0]));
    }
    for (std::size_t word = 2; word < words.size(); ++word) {
      const std::optional<TypeId> type = rules_.buildings.find(words[word]);
      if (!type) {
        return refuse(
            Message("city-blueprint-unknown").number("line", line).text("name", words[word]));
      }
      meaning.layers.push_back(*type);
    }
    legend_.push_back(std::move(meaning));
    return {};
  }

  bool is_known(char letter) const {
    return letter == untouched_letter ||
           std::ranges::find(legend_, letter, &Meaning::letter) != legend_.end();
  }

  Rect bounds() const { return {0, 0, blueprint_.width, blueprint_.height}; }

  /// A short row is read as if it went on with untouched ground.
  char letter_at(Point at) const {
    const std::string_view row = rows_[at.y].letters;
    return at.x < count_of(row) ? row[at.x] : untouched_letter;
  }

  Message placed(Message fault, Point at) const {
    return std::move(fault).number("line", rows_[at.y].line).number("column", at.x + 1);
  }

  Checked<> check_letters() const {
    for (const Point at : bounds()) {
      if (!is_known(letter_at(at))) return refuse(placed(Message("city-blueprint-stray"), at));
    }
    return {};
  }

  /// In reading order.
  std::vector<Point> cells_of(char letter) const {
    std::vector<Point> cells;
    for (int y = 0; y < count_of(rows_); ++y) {
      const std::string_view row = rows_[y].letters;
      for (auto x = row.find(letter); x != std::string_view::npos; x = row.find(letter, x + 1)) {
        cells.push_back({static_cast<int>(x), y});
      }
    }
    return cells;
  }

  /// Tiles all the cells of one letter with a type's footprint, either way round.
  Checked<> lay(char letter, TypeId id) {
    const BuildingType& type = rules_.buildings[id];
    Grid<std::uint8_t> bare(blueprint_.width, blueprint_.height);
    const std::vector<Point> cells = cells_of(letter);
    for (const Point at : cells) bare[at] = 1;
    const auto fits = [&](Rect site) {
      for (const Point at : site) {
        if (!bare.contains(at) || bare[at] == 0) return false;
      }
      return true;
    };

    for (const Point corner : cells) {
      if (bare[corner] == 0) continue;
      Rect site{corner.x, corner.y, type.width, type.height};
      if (!fits(site)) std::swap(site.width, site.height);
      if (!fits(site)) {
        return refuse(placed(Message("city-blueprint-misshapen"), corner)
                          .term("building", type.key)
                          .number("width", type.width)
                          .number("height", type.height));
      }
      for (const Point at : site) bare[at] = 0;
      blueprint_.pieces.push_back({id, site});
    }
    return {};
  }

  const Rules& rules_;
  std::vector<Meaning> legend_;
  std::vector<Row> rows_;
  Blueprint blueprint_;
};

}  // namespace

Checked<Blueprint> read_blueprint(const Rules& rules, std::string_view text) {
  return BlueprintReader(rules).read(text);
}

void check_blueprints(const Rules& rules, Faults& faults) {
  for (const StockBlueprint& stock : rules.blueprints) {
    const Checked<Blueprint> read = read_blueprint(rules, stock.text);
    if (read) continue;
    std::string fault = "cannot be read: " + read.error().gist();
    for (const Argument& argument : read.error().arguments) {
      fault += ", " + argument.name + ' ';
      fault += argument.number ? std::to_string(*argument.number)
                               : argument.text.value_or(argument.term.value_or(""));
    }
    if (read.error().id == "city-blueprint-unknown") {
      std::vector<std::string> keys;
      for (const BuildingType& type : rules.buildings) keys.push_back(type.key);
      fault += suggestion(*read.error().arguments.back().text, keys);
    } else {
      fault += "; docs/blueprints.md gives the form";
    }
    faults.expect(false, stock.text, fault);
  }
}

Blueprint turned(Blueprint blueprint, int turns) {
  for (int turn = 0; turn < wrapped(turns, 4); ++turn) {
    for (Piece& piece : blueprint.pieces) {
      const Rect was = piece.footprint;
      piece.footprint = {blueprint.height - was.bottom(), was.x, was.height, was.width};
    }
    std::swap(blueprint.width, blueprint.height);
  }
  return blueprint;
}

}  // namespace limes::city
