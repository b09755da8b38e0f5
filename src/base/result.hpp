#pragma once

#include <string>
#include <tl/expected.hpp>

namespace limes {

/// Why some input cannot be used: one sentence that names the cause.
struct Error {
  std::string text;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string text) {
  return tl::unexpected(Error{std::move(text)});
}

/// Hands another call's error or refusal up to the caller.
template <class T, class Why>
tl::unexpected<Why> pass_on(const tl::expected<T, Why>& failed) {
  return tl::unexpected(failed.error());
}

}  // namespace limes
