// The editorial's method, and the gaps in its published form.

#include "runs/src/insertion.hpp"

#include <fmt/core.h>

#include "runs/book/pictures.hpp"
#include "runs/contest/slips.hpp"
#include "runs/contest/words.hpp"
#include "runs/src/letters.hpp"

namespace upsolve::runs {
namespace {

bool is_inner(const std::string& word, int gap) {
  return 0 < gap && gap < std::ssize(word) && word[gap - 1] == word[gap];
}

Role role_of_gap(const std::string& word, int gap) {
  if (gap == 0 || gap == std::ssize(word)) return Role::accent;
  return is_inner(word, gap) ? Role::red : Role::blue;
}

Canvas gap_legend() {
  return book::legend({{Swatch::marker, Role::accent, "end"},
                       {Swatch::marker, Role::blue, "border"},
                       {Swatch::marker, Role::red, "inner gap"}});
}

// What deleting one kind from a string reveals.
struct Recipe {
  std::string parent;
  std::vector<int> groups;  // The copies that were in each gap of the parent.
};

Recipe recipe_for(const std::string& word, char kind) {
  Recipe recipe{"", {0}};
  for (const char letter : word) {
    if (letter == kind) {
      ++recipe.groups.back();
    } else {
      recipe.parent += letter;
      recipe.groups.push_back(0);
    }
  }
  return recipe;
}

// The parent with its chosen gaps and their sizes, above the string itself.
Canvas recipe_view(const std::string& word, char kind) {
  const Recipe recipe = recipe_for(word, kind);
  Canvas canvas = word_view(recipe.parent);
  for (int gap = 0; gap < std::ssize(recipe.groups); ++gap) {
    if (recipe.groups[gap] == 0) continue;
    const Role role = role_of_gap(recipe.parent, gap);
    canvas.marker(below_gap(gap), role);
    canvas.text(below_gap(gap) + Point{0, 17},
                std::to_string(recipe.groups[gap]),
                {.role = role, .size = book::Size::small});
  }
  canvas.place(word_view(word, kind), {0, 76});
  return canvas;
}

void add_gaps(Exhibits& exhibits) {
  const std::string word = "aaabbc";
  Canvas canvas = word_view(word);
  for (int gap = 0; gap <= std::ssize(word); ++gap) {
    const Role role = role_of_gap(word, gap);
    const std::string longer = std::string(word).insert(gap, 1, 'd');
    canvas.marker(below_gap(gap), role);
    canvas.text(below_gap(gap) + Point{0, 20},
                fmt::format("+{}", count_runs(longer) - count_runs(word)),
                {.role = role});
  }
  canvas.place_below(gap_legend());
  exhibits.add_figure("gaps", {{canvas.picture()},
                               "The seven gaps of aaabbc. A new letter adds "
                               "one run at an end or a border, and two runs in "
                               "an inner gap."});

  Canvas recipe = recipe_view("daaddabbdc", 'd');
  recipe.place_below(gap_legend());
  exhibits.add_figure("recipe",
                      {{recipe.picture()},
                       "Groups of one, two and one d go into an end, an inner "
                       "gap and a border of aaabbc, to make daaddabbdc."});
}

void add_splits(Exhibits& exhibits) {
  const std::vector<std::string> splits = all_cuttings("ddddd", 3);
  const auto middle = splits.begin() + std::ssize(splits) / 2;
  exhibits.add_figure("splits",
                      {{word_list({splits.begin(), middle}).picture(),
                        word_list({middle, splits.end()}).picture()},
                       "Every way to put two cuts between five letters."});
  exhibits.add_value("splits", splits.size());
}

std::string sentence_for(const std::string& word, char kind) {
  const Recipe recipe = recipe_for(word, kind);
  int outer = 0;
  int inner = 0;
  for (int gap = 0; gap < std::ssize(recipe.groups); ++gap) {
    if (recipe.groups[gap] > 0)
      ++(is_inner(recipe.parent, gap) ? inner : outer);
  }
  return fmt::format(
      "Insert `{}` into {}, using $x = {}$ outer and $y = {}$ inner gaps. The "
      "runs go from {} to {}.",
      std::string(word.size() - recipe.parent.size(), kind),
      recipe.parent.empty() ? "the empty string" : "`" + recipe.parent + "`",
      outer, inner, count_runs(recipe.parent), count_runs(word));
}

void add_player(Exhibits& exhibits) {
  const std::string kinds = kinds_of(sample_word);
  book::Storyboard story;
  for (int row = 0; row < std::ssize(kinds); ++row) {
    std::string word = sample_word;
    std::erase_if(word, [&](char letter) { return letter > kinds[row]; });
    Grid table = table_view(sample_word, row + 1);
    table[{row, count_runs(word) - 1}].role = Role::accent;
    story.add({{recipe_view(word, kinds[row])}, {table.draw()}},
              sentence_for(word, kinds[row]));
  }
  exhibits.add_player(
      "bookkeeper",
      story.player("The word bookkeeper is built one kind at a time, while "
                   "the table gains a row for each kind.",
                   4));
}

void add_table(Exhibits& exhibits) {
  const auto [counts, runs] = take_census(sample_word);
  const int kinds = static_cast<int>(counts.size());
  Grid grid = table_view(sample_word, kinds);
  grid[{kinds - 1, runs - 1}].role = Role::accent;
  exhibits.add_figure("table", {{grid.draw().picture()},
                                "The table for bookkeeper, with a row for each "
                                "kind and a column for each number of runs."});

  // The entry for b, e and k with four runs, worked out from the row above.
  const std::vector<Row> table = insertion_table(counts, runs);
  const auto ways = [](int before) {
    return ways_to_insert(4, before, 2, 4)[4];
  };
  exhibits.add_value(
      "worked-entry",
      fmt::format("{} \\cdot {} + {} \\cdot {} = {}", table[2][2], ways(2),
                  table[2][3], ways(3), table[3][4]));
  exhibits.add_value("inverse-of-two", book::with_commas(inverse[2]));
}

std::string tex_of(Binomial binomial) {
  return fmt::format("\\binom{{{}}}{{{}}}", binomial.top, binomial.bottom);
}

void add_errata(Exhibits& exhibits) {
  exhibits.add_value("erratum-range-negative",
                     tex_of(binomials_out_of_range("ab").front()));
  exhibits.add_value("erratum-range-too-many",
                     tex_of(binomials_out_of_range("aba").back()));
  exhibits.add_value("erratum-absent-published",
                     answer_with(Slip::absent_letters, "a"));
  exhibits.add_value("erratum-absent-right", histogram_by_enumeration({1})[1]);
  constexpr std::int64_t contest_letters = 450'000;
  constexpr std::int64_t contest_runs = 100;
  exhibits.add_value("erratum-table-entries",
                     book::with_commas(contest_letters * contest_runs));
  exhibits.add_value("erratum-table-megabytes",
                     contest_letters * contest_runs * 4 / 1'000'000);
}

}  // namespace

void add_insertion(Exhibits& exhibits) {
  add_gaps(exhibits);
  add_splits(exhibits);
  add_player(exhibits);
  add_table(exhibits);
  add_errata(exhibits);
}

}  // namespace upsolve::runs
