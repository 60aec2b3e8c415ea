#include "ace/contest/tight.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "ace/src/views.hpp"

namespace upsolve::ace {

const Table& table_for(int size) {
  static std::map<int, Table> tables;
  if (!tables.contains(size)) tables[size] = worst_cases(size);
  return tables[size];
}

bool is_tight(const View& view) {
  const Table& table = table_for(size_of(view));
  const auto entry = table.find(view);
  return entry != table.end() && !shows_ace(view) &&
         entry->second == std::ranges::count(view, unseen);
}

std::vector<Value> tight_answers(const View& view, Position position) {
  std::vector<Value> values = unseen_values(view);
  if (values.size() == 1) return values;
  std::erase_if(values, [&](Value value) {
    return !is_tight(showing(view, position, value));
  });
  return values;
}

std::vector<View> reachable_views(int size) {
  std::set<View> views{View(size, unseen)};
  // Each outcome sorts after the view that it came from, so the loop meets it.
  for (const View& view : views) {
    for (const Position position : unseen_positions(view)) {
      for (const View& next : outcomes(table_for(size), view, position)) {
        if (is_tight(next)) views.insert(next);
      }
    }
  }
  return {views.begin(), views.end()};
}

}  // namespace upsolve::ace
