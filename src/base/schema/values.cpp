#include "base/schema/values.hpp"

#include <algorithm>

namespace limes::schema {
namespace {

class ValueCounter {
 public:
  using Visit = std::function<void()>;

  explicit ValueCounter(const Choices& choices) : choices_(choices) {}

  void count(MutableRef value, std::string_view field, const Visit& visit) const {
    const Type& type = *value.type;
    if (type.is_scalar()) return scalars(value, field, visit);
    switch (type.kind) {
      case Kind::record: return fields(value, 0, visit);
      case Kind::variant: return alternatives(value, visit);
      case Kind::optional:
        type.set_extent(value.address, 0);
        visit();
        if (!is_unbounded(*type.element)) one_element(value, field, visit);
        return;
      case Kind::list:
        if (type.element->kind != Kind::id || !choices_(*type.element, field)) return visit();
        return one_element(value, field, visit);
      default: return visit();
    }
  }

 private:
  void scalars(MutableRef value, std::string_view field, const Visit& visit) const {
    const auto take = [&](std::int64_t number) {
      set_scalar(value, number);
      visit();
    };
    if (value.type->kind == Kind::flag || value.type->kind == Kind::enumeration) {
      for (std::int64_t number = 0; number <= value.type->most; ++number) take(number);
    } else if (const std::optional<std::vector<int>> numbers = choices_(*value.type, field)) {
      for (const int number : *numbers) take(number);
    } else {
      visit();
    }
  }

  void fields(MutableRef record, std::size_t first, const Visit& visit) const {
    if (first == record.type->members.size()) return visit();
    const Member& member = record.type->members[first];
    count(record.field(member), member.name, [&] { fields(record, first + 1, visit); });
  }

  void alternatives(MutableRef variant, const Visit& visit) const {
    for (std::size_t index = 0; index < variant.type->members.size(); ++index) {
      variant.type->set_extent(variant.address, index);
      fields(variant.alternative(), 0, visit);
    }
  }

  void one_element(MutableRef container, std::string_view field, const Visit& visit) const {
    container.type->set_extent(container.address, 1);
    count(container.element(0), field, visit);
  }

  const Choices& choices_;
};

}  // namespace

void for_each_value(MutableRef value, const Choices& choices, const std::function<void()>& visit) {
  ValueCounter(choices).count(value, "", visit);
}

bool is_unbounded(const Type& type) {
  switch (type.kind) {
    case Kind::flag:
    case Kind::enumeration:
    case Kind::id: return false;
    case Kind::optional: return is_unbounded(*type.element);
    case Kind::record:
    case Kind::variant:
      return std::ranges::any_of(type.members,
                                 [](const Member& member) { return is_unbounded(*member.type); });
    default: return true;
  }
}

}  // namespace limes::schema
