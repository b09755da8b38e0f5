#pragma once

#include "base/message.hpp"
#include "base/text.hpp"
#include "city/state/state.hpp"

/// The files of Caesar III. Each is named without its folder, and each error can follow
/// "cannot open FILE: ".
namespace limes::import::caesar3 {

enum class Kind : std::uint8_t { town, model, texts };

/// By the ending of its name, or for a town with some other ending by its content.
std::optional<Kind> kind_of(const SourceFile& file);

/// Whether an import makes use of a file of this name that lies beside its own.
bool is_companion(std::string_view file_name);

struct Town {
  city::State state;
  std::vector<Message> left_out;  ///< All that the file holds and the town does not.
};

/// A `.sav` or a `.map`.
Result<Town> import_town(const city::Rules& rules, const SourceFile& file,
                         const std::vector<SourceFile>& beside);

struct Mod {
  std::string toml;  ///< To be laid over the city's rules.
  std::vector<Message> left_out;
  std::vector<std::pair<city::TypeId, int>> costs;  ///< Those that it sets.
};

/// `c3_model.txt`.
Result<Mod> import_model(const city::Rules& rules, std::string_view file);

/// Either of the text archives, as JSON.
Result<std::string> import_texts(const SourceFile& file, const std::vector<SourceFile>& beside);

}  // namespace limes::import::caesar3
