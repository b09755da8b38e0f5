#include "support/tampering.hpp"

#include <algorithm>
#include <map>

#include "base/maths.hpp"

namespace limes::testing {
namespace {

using schema::Kind;
using schema::MutableRef;

std::int64_t odd_number(const schema::Type& type, std::int64_t now, const Choose& choose) {
  constexpr std::array<std::int64_t, 9> edges{
      0, -1, 255, 1000, 100'000, -100'000, 1'000'000'000, INT32_MAX, INT32_MIN};
  switch (choose(4)) {
    case 0: return choose(static_cast<int>(std::min<std::int64_t>(type.most, 99)) + 1);
    case 1: return now < type.most ? now + 1 : now;
    case 2: return now > type.least ? now - 1 : now;
    default: return std::clamp(edges.at(choose(count_of(edges))), type.least, type.most);
  }
}

std::int64_t small_number(const schema::Type& type, const Choose& choose) {
  if (choose(8) == 7) return odd_number(type, 0, choose);
  const int limit = choose(2) == 0 ? 6 : 70;
  return choose(static_cast<int>(std::min<std::int64_t>(type.most, limit)) + 1);
}

std::string odd_text(const Choose& choose) {
  const std::array<std::string, 6> texts{"",        "Roma",  "<b>Рим</b>",
                                         "{} %s\n", "#G#\n", std::string(5000, 'w')};
  return texts.at(choose(count_of(texts)));
}

void resize(MutableRef value, std::size_t count, const Choose& choose) {
  const std::size_t before = value.extent();
  value.type->set_extent(value.address, count);
  for (std::size_t index = before; index < value.extent(); ++index) {
    invent(value.element(index), choose);
  }
}

void change(MutableRef value, const Choose& choose);

void change_sequence(MutableRef value, const Choose& choose) {
  const std::size_t count = value.extent();
  const bool optional = value.type->kind == Kind::optional;
  if (count == 0) return resize(value, 1, choose);
  switch (choose(6)) {
    case 0: return resize(value, 0, choose);
    case 1: return resize(value, count - 1, choose);
    case 2: return resize(value, optional ? 0 : count + 1, choose);
    default: return change(value.element(choose(static_cast<int>(count))), choose);
  }
}

void change(MutableRef value, const Choose& choose) {
  const schema::Type& type = *value.type;
  if (type.is_scalar()) {
    return set_scalar(value, odd_number(type, scalar_of(read_only(value)), choose));
  }
  if (type.element != nullptr) return change_sequence(value, choose);
  if (type.kind != Kind::record || type.members.empty()) return invent(value, choose);
  change(value.field(type.members[choose(count_of(type.members))]), choose);
}

/// The places of each kind of field, in the order first met.
class Places {
 public:
  explicit Places(MutableRef root) { gather(root); }

  std::vector<std::vector<MutableRef>> by_field;

 private:
  void gather(MutableRef value) {
    constexpr std::size_t most_of_a_list = 40;
    const schema::Type& type = *value.type;
    if (type.kind == Kind::variant) return gather(value.alternative());
    if (type.element != nullptr) {
      const std::size_t count = value.extent();
      for (std::size_t index = 0; index < count; index += 1 + count / most_of_a_list) {
        gather(value.element(index));
      }
    }
    for (const schema::Member& member : type.members) {
      const auto [kind, is_new] = kinds_.try_emplace(&member, by_field.size());
      if (is_new) by_field.emplace_back();
      by_field[kind->second].push_back(value.field(member));
      gather(value.field(member));
    }
  }

  std::map<const schema::Member*, std::size_t> kinds_;
};

void add_numbers(MutableRef value, std::vector<MutableRef>& numbers) {
  if (value.type->kind == Kind::integer || value.type->kind == Kind::id) numbers.push_back(value);
  if (value.type->element == nullptr) return;
  for (std::size_t index = 0; index < value.extent(); ++index) {
    add_numbers(value.element(index), numbers);
  }
}

}  // namespace

std::vector<std::vector<MutableRef>> numbers_by_field(MutableRef value) {
  std::vector<std::vector<MutableRef>> groups;
  Places places(value);
  places.by_field.push_back({value});
  for (const std::vector<MutableRef>& field : places.by_field) {
    std::vector<MutableRef> numbers;
    for (const MutableRef place : field) add_numbers(place, numbers);
    if (!numbers.empty()) groups.push_back(std::move(numbers));
  }
  return groups;
}

void invent(MutableRef value, const Choose& choose) {
  const schema::Type& type = *value.type;
  if (type.is_scalar()) return set_scalar(value, small_number(type, choose));
  if (type.kind == Kind::text) return set_text(value, odd_text(choose));
  if (type.kind == Kind::json) return set_text(value, "null");
  if (type.kind == Kind::variant) {
    type.set_extent(value.address, choose(count_of(type.members)));
    return invent(value.alternative(), choose);
  }
  if (type.element != nullptr) {
    resize(value, 0, choose);
    resize(value, choose(type.kind == Kind::optional ? 2 : 4), choose);
  }
  for (const schema::Member& member : type.members) invent(value.field(member), choose);
}

void tamper(MutableRef value, const Choose& choose) {
  const auto fields = Places(value).by_field;
  if (fields.empty()) return change(value, choose);
  const std::vector<MutableRef>& places = fields[choose(count_of(fields))];
  change(places[choose(count_of(places))], choose);
}

}  // namespace limes::testing
