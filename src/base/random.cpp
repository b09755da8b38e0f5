#include "base/random.hpp"

#include <bit>
#include <cassert>

namespace limes {
namespace {

/// One step of SplitMix64: neighbouring inputs give unrelated outputs.
std::uint64_t scramble(std::uint64_t value) {
  value += 0x9E3779B97F4A7C15U;
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31U);
}

}  // namespace

Seed derive_seed(Seed seed, std::int64_t stream) {
  const std::uint64_t parent = scramble(static_cast<std::uint64_t>(seed));
  return static_cast<Seed>(scramble(parent + static_cast<std::uint64_t>(stream)));
}

Random::Random(Seed seed) {
  auto mixed = static_cast<std::uint64_t>(seed);
  for (std::uint32_t& word : words) {
    mixed = scramble(mixed);
    word = static_cast<std::uint32_t>(mixed >> 32U);
  }
}

int Random::below(int limit) {
  assert(limit > 0);
  const auto span = static_cast<std::uint32_t>(limit);
  // The lowest 2³² mod span draws would favour small results.
  const std::uint32_t unfair = (0U - span) % span;
  std::uint32_t draw = next();
  while (draw < unfair) draw = next();
  return static_cast<int>(draw % span);
}

const char* Random::after_reading() const {
  return words == decltype(words){} ? "is all zeros, and would draw nothing else" : nullptr;
}

std::uint32_t Random::next() {
  const std::uint32_t result = std::rotl(words[1] * 5U, 7) * 9U;
  const std::uint32_t shifted = words[1] << 9U;
  words[2] ^= words[0];
  words[3] ^= words[1];
  words[1] ^= words[2];
  words[0] ^= words[3];
  words[2] ^= shifted;
  words[3] = std::rotl(words[3], 11);
  return result;
}

}  // namespace limes
