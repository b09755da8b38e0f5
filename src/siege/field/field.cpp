#include "siege/field/field.hpp"

#include <algorithm>

#include "siege/field/sheet.hpp"

namespace limes::siege {

void Field::restart(const Grid<Weight>& weights, Rect part) {
  const int stride = lanes * divide_up(part.width + 1, lanes);
  if (part != part_ || cells_.empty()) {
    const int border = stride + lanes;
    const int sheet = part.height * stride + border;
    cells_.assign(lanes + border + 2 * sheet, closed);
    // Vectors load fastest from a multiple of their size.
    const auto address = reinterpret_cast<std::uintptr_t>(cells_.data()) / sizeof(Weight);
    weights_at_ = lanes - static_cast<int>(address % lanes) + border;
    totals_at_ = weights_at_ + sheet;
  }
  part_ = part;
  stride_ = stride;
  anchors_.clear();
  for (Point row = part.corner(); row.y < part.bottom(); ++row.y) {
    std::copy_n(&weights[row], part.width, &cells_[weights_at_ + cell_of(row)]);
  }
}

Method Field::solve(Method method) {
  const Sheet sheet{&cells_[weights_at_], &cells_[totals_at_], stride_, part_.height};
  if (method == Method::fastest) {
    clear_totals();
    if (solve_by_sweeps(sheet, anchors_)) return method;
  }
  clear_totals();
  solve_by_queue(sheet, anchors_);
  return Method::queue;
}

void Field::clear_totals() {
  std::fill_n(&cells_[totals_at_], part_.height * stride_, closed);
  for (const Point anchor : anchors_) cells_[totals_at_ + anchor.y * stride_ + anchor.x] = 0;
}

}  // namespace limes::siege
