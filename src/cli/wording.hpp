#pragma once

#include "base/message.hpp"
#include "game/headless/summary.hpp"
#include "game/start/import_offer.hpp"

/// The command line's own plain text. The client words everything else, from its Fluent files.
namespace limes::cli {

/// A message's id and arguments, spelled out: `cannot save: the disk is full`.
std::string plain_words(const Message& message);

inline Error as_error(const Message& refusal) {
  return {plain_words(refusal)};
}

std::string plain_words(const empire::KeptField& field);
std::string plain_words(const game::ImportOffer& offer);
std::string plain_words(const game::Summary& summary);

}  // namespace limes::cli
