// The libFuzzer target for the reader of saves. tests/fuzz/run.sh runs it.

#include "game/save.hpp"

#include "fuzz/games.hpp"
#include "fuzz/samples.hpp"

namespace limes::fuzzing {
namespace {

template <class Write>
std::vector<Sample> each_game_as(Write write) {
  std::vector<Sample> samples;
  for (const game::Game& game : games()) samples.push_back(sample_of("game", write(game)));
  return samples;
}

void play_if_let_in(const Result<game::Game>& loaded) {
  if (loaded) std::ignore = game::testing::load_and_play(*loaded);
}

void try_save(FuzzedDataProvider& input) {
  static const std::vector<Sample> files = each_game_as(server::pack_game);
  static const std::vector<Sample> texts = each_game_as(game::write_save);
  const testing::Choose choose = choices_from(input);
  const int which = choose(count_of(games()));

  // Changed bytes seldom get past the checksum or the parser, so most inputs change a field.
  switch (choose(8)) {
    case 0: play_if_let_in(server::unpack_game(changed(files[which], input))); break;
    case 1: play_if_let_in(game::read_save(changed(texts[which], input))); break;
    default: std::ignore = game::testing::play_tampered(games()[which], choose);
  }
}

}  // namespace
}  // namespace limes::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FuzzedDataProvider input(data, size);
  limes::fuzzing::try_save(input);
  return 0;
}
