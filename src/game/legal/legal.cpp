#include "game/legal/legal.hpp"

#include "base/schema/type_of.hpp"
#include "base/schema/values.hpp"

namespace limes::game {
namespace {

/// A scale's command is wrapped in an order, and it is the command's fields that a bot varies.
template <class Order>
schema::Ref innermost(const Order& order) {
  if constexpr (requires { order.command; }) {
    return schema::ref_to(order.command).alternative();
  } else {
    return schema::ref_to(order);
  }
}

}  // namespace

Checked<> Listing::offer(const Command& command) {
  return check_(command).map([&] {
    Legal& legal = listed_.emplace_back(Legal{command, {}});
    const schema::Ref given =
        std::visit([](const auto& order) { return innermost(order); }, command);
    for (const schema::Member& field : given.type->members) {
      if (schema::is_unbounded(*field.type)) legal.open.push_back(field.name);
    }
  });
}

}  // namespace limes::game
