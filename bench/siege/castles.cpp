#include "castles.hpp"

#include <numeric>

#include "siege/design/draft.hpp"
#include "siege/design/shapes.hpp"
#include "siege/field/weights.hpp"

namespace limes::siege::bench {
namespace {

/// The genes of a castle that follow those of its garrison.
enum Gene : std::uint8_t {
  inner_radius,
  ring_gap,
  inner_wall,
  outer_wall,
  moats,
  gate,
  inner_tower,
  inner_towers,
  outer_tower,
  outer_towers,
  ballistae,
  oil_pots,
  pits,
  sally,
  gene_count
};

class Mason {
 public:
  Mason(const Rules& rules, const State& scenario, const Genes& genes)
      : rules_(rules),
        state_(scenario),
        means_(*scenario.terms.defence),
        genes_(genes.end() - gene_count, genes.end()),
        anchor_(scenario.board().anchor()),
        inner_(rules.play.keep_size / 2 + rules.design.yard + 1 + genes_[inner_radius]),
        outer_(genes_[outer_wall] > 0 ? inner_ + 1 + genes_[ring_gap] : inner_) {}

  /// Towers and devices go by the attackers' ways, which the rings must first have settled.
  std::optional<State> build() && {
    const bool within_means =
        stage(&Mason::raise_rings) && stage(&Mason::raise_strongpoints) && stage(&Mason::set_traps);
    return within_means ? std::optional(std::move(state_)) : std::nullopt;
  }

 private:
  bool stage(void (Mason::*work)(Draft&)) {
    update_field(rules_, state_, state_.field);
    Draft draft(rules_, state_.terms, state_.battle);
    if (!draft.take_side(Side::defence)) return false;
    (this->*work)(draft);
    if (draft.preview().count == 0) return true;
    if (!draft.finish()) return false;
    state_ = begin(rules_, draft.battle(), state_.terms);
    return true;
  }

  /// One of the kinds for sale that have this form.
  std::optional<Id<WorkKind>> chosen(WorkForm form, int gene) const {
    std::vector<Id<WorkKind>> kinds = means_.works;
    std::erase_if(kinds, [&](Id<WorkKind> kind) { return rules_.works[kind].form != form; });
    if (gene == 0 || kinds.empty()) return std::nullopt;
    return kinds[(gene - 1) * kinds.size() / most_gene];
  }

  void ring(Draft& draft, std::optional<Id<WorkKind>> kind, int radius) const {
    const Point reach{radius, radius};
    for (const Point at : cells_of(Shape::ring, anchor_ - reach, anchor_ + reach)) {
      if (kind) draft.add_work(*kind, at);
    }
  }

  void raise_rings(Draft& draft) {
    ring(draft, chosen(WorkForm::wall, genes_[inner_wall]), inner_);
    ring(draft, chosen(WorkForm::wall, genes_[outer_wall]), outer_);
    for (int moat = 0; moat < genes_[moats] / 3; ++moat) {
      ring(draft, chosen(WorkForm::moat, 1), outer_ + 3 + moat);
    }
    if (const auto kind = chosen(WorkForm::gate, genes_[gate])) {
      for (const int radius : {inner_, outer_}) draft.add_work(*kind, anchor_ + Point{0, radius});
    }
  }

  /// Tries the places in order, and goes on until `count` works stand.
  void add_some(Draft& draft, std::optional<Id<WorkKind>> kind, int count,
                const std::vector<Point>& places) const {
    if (!kind) return;
    const int half = rules_.works[*kind].size / 2;
    for (const Point at : places) {
      if (count > 0 && draft.add_work(*kind, at - Point{half, half})) --count;
    }
  }

  /// The cells of the zone, by how much of the attackers' marching passes near them.
  std::vector<Point> by_traffic(int reach) const {
    Grid<int> traffic(state_.contents.width, state_.contents.height);
    const Packed<Post>& posts = state_.battle.attackers.posts;
    for (std::size_t index = 0; index < posts.size(); index += 1 + posts.size() / 16) {
      for (const Point step : way_from(state_, state_.field, posts[index].at)) {
        for (const Point at : Rect::cell(step).grown_by(reach).clipped_to(traffic.bounds())) {
          traffic[at] += 1 + reach - steps_between(at, step);
        }
      }
    }
    std::vector<Point> cells;
    for (const Point at : zone_of(rules_, state_.board())) cells.push_back(at);
    std::ranges::stable_sort(cells, std::greater{}, [&](Point at) { return traffic[at]; });
    return cells;
  }

  /// A tower stands on its ring, or as near to it as the yard allows.
  void raise_towers(Draft& draft, std::vector<Point> places, int ring, Gene size,
                    Gene count) const {
    const auto kind = chosen(WorkForm::tower, genes_[size]);
    if (!kind) return;
    const int clear = rules_.play.keep_size / 2 + rules_.design.yard + 1;
    const int radius = std::max(ring, clear + rules_.works[*kind].size / 2);
    std::erase_if(places, [&](Point at) { return steps_between(at, anchor_) != radius; });
    add_some(draft, kind, genes_[count], places);
  }

  void raise_strongpoints(Draft& draft) {
    std::vector<Point> places = by_traffic(8);
    raise_towers(draft, places, inner_, inner_tower, inner_towers);
    raise_towers(draft, places, outer_, outer_tower, outer_towers);

    std::erase_if(places, [&](Point at) { return steps_between(at, anchor_) >= outer_ - 1; });
    std::erase_if(places,
                  [&](Point at) { return magnitude(steps_between(at, anchor_) - inner_) < 2; });
    add_some(draft, chosen(WorkForm::ballista, 1), genes_[ballistae], places);
  }

  void set_traps(Draft& draft) {
    add_some(draft, chosen(WorkForm::oil, 1), 2 * genes_[oil_pots], by_traffic(3));
    add_some(draft, chosen(WorkForm::pit, 1), 6 * genes_[pits], by_traffic(1));
  }

  const Rules& rules_;
  State state_;
  const Means& means_;
  Genes genes_;
  Point anchor_;
  int inner_;
  int outer_;
};

}  // namespace

std::vector<Company> army_of(const Rules& rules, const Means& means, Side side, int money,
                             const Genes& genes) {
  const int shares = std::accumulate(genes.begin(), genes.begin() + count_of(means.troops), 0);
  const int most = most_hired(rules, means, side);
  std::vector<Company> army;
  int all = 0;
  for (std::size_t index = 0; shares > 0 && index < means.troops.size(); ++index) {
    const TroopKind& kind = rules.troops[means.troops[index]];
    const int afforded = scaled(money, genes[index], shares) / kind.cost;
    const int count = std::min(afforded, kind.most.value_or(afforded));
    all += count;
    if (count > 0) army.push_back({means.troops[index], count});
  }
  for (Company& company : army) company.count = scaled(company.count, std::min(all, most), all);
  return army;
}

std::size_t castle_genes(const Means& means) {
  return means.troops.size() + gene_count;
}

std::optional<State> castle_of(const Rules& rules, const State& scenario, const Genes& genes) {
  std::optional<State> state = Mason(rules, scenario, genes).build();
  if (!state) return std::nullopt;
  const Means& means = *scenario.terms.defence;
  const int left = means.budget.value() - cost_of(rules, state->battle, Side::defence);
  const std::vector<Company> garrison = army_of(rules, means, Side::defence, left, genes);
  if (garrison.empty()) return state;
  if (!obey(rules, *state, AutoPlace{Side::defence, garrison})) return std::nullopt;

  if (const int gene = genes[means.troops.size() + sally]; gene > 0) {
    const Point last{state->contents.width - 1, state->contents.height - 1};
    obey(rules, *state,
         SetSally{.to = last, .sally = rules.design.longest_sally * gene / most_gene});
  }
  return state;
}

}  // namespace limes::siege::bench
