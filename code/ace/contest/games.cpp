#include "ace/contest/games.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "ace/src/views.hpp"
#include "core/shrink.hpp"

namespace upsolve::ace {

std::string written(const View& view) {
  std::string text;
  for (const Value value : view) {
    if (!text.empty()) text += ' ';
    text += value == unseen ? "?" : std::to_string(value);
  }
  return text;
}

Order forwards(int size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 1);
  return order;
}

Order backwards(int size) {
  Order order(size);
  std::iota(order.rbegin(), order.rend(), 1);
  return order;
}

std::vector<Order> permutations(int size) {
  std::vector<Order> all;
  Order order = forwards(size);
  do {
    all.push_back(order);
  } while (std::next_permutation(order.begin(), order.end()));
  return all;
}

Order random_order(Random& random, int size) {
  const int reach = random.one_in(3) ? size : random.between<int>(1, 5);
  Order order = backwards(size);
  for (int look = 0; look < size; ++look) {
    const int furthest = std::min(look + reach, size - 1);
    std::swap(order[look], order[random.between(look, furthest)]);
  }
  return order;
}

std::vector<Order> shorter_permutations(const Order& order) {
  std::vector<Order> orders = shorter(order);
  for (Order& part : orders) {
    std::vector<int> rank(order.size() + 1);
    for (const int number : part) rank[number] = 1;
    for (int i = 1; i < size_of(rank); ++i) rank[i] += rank[i - 1];
    for (int& number : part) number = rank[number];
  }
  return orders;
}

Deck random_legal_deck(Random& random, int size) {
  // Deal the values into two increasing chains, and interleave those.
  std::vector<int> chain_of(size);
  std::vector<std::vector<Value>> chains(2);
  for (Value value = size; value >= 1; --value) {
    chain_of[value - 1] = random.between<int>(0, 1);
    chains[chain_of[value - 1]].push_back(value);
  }
  random.shuffle(chain_of);
  Deck deck;
  for (const int chain : chain_of) {
    deck.push_back(chains[chain].back());
    chains[chain].pop_back();
  }
  return deck;
}

std::vector<View> staircases(int least, int most) {
  std::vector<View> all;
  for (int size = least; size <= most; ++size) {
    for (int seen = 0; seen < 1 << std::max(size - 2, 0); ++seen) {
      View& view = all.emplace_back(size, unseen);
      for (Position position = 1; position <= size - 2; ++position) {
        if ((seen >> (position - 1)) % 2 == 1) {
          view[position - 1] = position + 1;
        }
      }
    }
  }
  return all;
}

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
