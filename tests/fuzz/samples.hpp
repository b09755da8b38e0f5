#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <vector>

#include "base/maths.hpp"
#include "base/text.hpp"

/// The files are large and mostly blank, and some are compressed, so blind changes to one seldom
/// reach a reader. An input is therefore a choice of sample, and a list of changes to those of its
/// bytes that hold something. One choice for each sample takes the input as the file itself.
namespace limes::fuzzing {

struct Sample {
  SourceFile file;
  std::vector<int> live;  ///< The offsets that are worth changing.
};

inline void add_live_offsets(std::string_view bytes, int start, std::vector<int>& live) {
  constexpr std::size_t stretch = 64;
  for (std::size_t from = 0; from < bytes.size(); from += stretch) {
    const std::string_view part = bytes.substr(from, stretch);
    if (part.find_first_not_of('\0') == std::string_view::npos) continue;
    for (int place = 0; place < count_of(part); ++place) {
      live.push_back(start + static_cast<int>(from) + place);
    }
  }
}

inline Sample sample_of(std::string name, std::string bytes) {
  Sample sample{{std::move(name), std::move(bytes)}};
  add_live_offsets(sample.file.text, 0, sample.live);
  return sample;
}

inline std::string changed(const Sample& sample, FuzzedDataProvider& input) {
  std::string bytes = sample.file.text;
  while (input.remaining_bytes() > 0) {
    const int pick = input.ConsumeIntegralInRange(0, count_of(sample.live) - 1);
    const std::size_t at = sample.live[pick];
    const char value = input.ConsumeIntegral<char>();
    const int manner = input.ConsumeIntegral<std::uint8_t>();
    if (at >= bytes.size()) continue;
    switch (manner) {
      case 101: bytes.resize(at); break;
      case 102: bytes.erase(at, 1); break;
      case 103: bytes.insert(at, 1, value); break;
      default: bytes[at] = value;
    }
  }
  return bytes;
}

inline SourceFile file_from(const std::vector<Sample>& samples, const std::uint8_t* data,
                            std::size_t size) {
  FuzzedDataProvider input(data, size);
  const Sample& sample = samples[input.ConsumeIntegral<std::uint8_t>() % samples.size()];
  const bool is_the_file = input.ConsumeIntegral<std::uint8_t>() == 255;
  return {sample.file.name,
          is_the_file ? input.ConsumeRemainingBytesAsString() : changed(sample, input)};
}

}  // namespace limes::fuzzing
