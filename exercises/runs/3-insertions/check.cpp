#include "../words.hpp"
#include "api.hpp"
#include "judge/checker.hpp"

namespace upsolve::runs {
namespace {

using namespace judge;

auto with(Slip slip) {
  return [slip](const std::string& word, int copies, int runs) {
    return static_cast<int>(insertions_with(slip, static_cast<int>(word.size()),
                                            count_runs(word), copies, runs));
  };
}

// Lists the strings where they are few, and trusts the library elsewhere.
int reference(const std::string& word, int copies, int runs) {
  if (std::ssize(word) + copies > 12)
    return with(Slip::none)(word, copies, runs);
  return static_cast<int>(
      std::ranges::count(all_insertions(word, copies, '#'), runs, count_runs));
}

bool within_limits(const std::string& word, int copies, int runs) {
  return fits(word, 100, 100) && 1 <= copies && copies <= 100 && 1 <= runs &&
         runs <= 200;
}

const Checker checker(learner::count_insertions,
                      {.oracle = reference,
                       .within_limits = within_limits,
                       .simpler = each_argument(simpler_words,
                                                numbers_down_to(1),
                                                numbers_down_to(1)),
                       .mistakes = {
                           {.name = "splitting a run adds one run",
                            .solve = with(Slip::splitting_adds_one),
                            .advice = splitting_advice},
                           {.name = "forget the two ends",
                            .solve = with(Slip::no_ends),
                            .advice = ends_advice},
                           {.name = "allow empty runs",
                            .solve = with(Slip::empty_runs),
                            .advice = empty_runs_advice},
                       }});

TEST_CASE("the examples" * examples) {
  checker.test("aab", 2, 4);
  checker.test("aaabbc", 4, 7);
}

TEST_CASE("every short word" * exhaustive) {
  for (const std::string& word : all_words(4)) {
    for (int copies = 1; copies <= 3; ++copies) {
      for (int runs = 1; runs <= std::ssize(word) + copies + 1; ++runs) {
        checker.test(word, copies, runs);
      }
    }
  }
}

TEST_CASE("random words") {
  Random random(3);
  for (int i = 0; i < 100; ++i) {
    const std::string word = any_word(random, 100, 100);
    const int copies = random.between<int>(1, 100);
    const int added = random.between<int>(
        1, std::min<std::int64_t>(copies, std::ssize(word)));
    checker.test(word, copies, count_runs(word) + added);
  }
}

TEST_CASE("the limits") {
  Random random(3);
  checker.test(random_word(random, 100, 100, 26), 100, 200);
  checker.test(std::string(100, 'z'), 100, 200);
  checker.test("a", 100, 200);
}

}  // namespace
}  // namespace upsolve::runs
