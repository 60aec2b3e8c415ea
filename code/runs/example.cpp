// Sorts the arrangements of a word by their runs. Change the word, and run it
// again.

#include <iomanip>
#include <iostream>
#include <string>
#include <upsolve/runs.hpp>

namespace runs = upsolve::runs;

int main() {
  const std::string word = "mississippi";
  const runs::Census census = runs::take_census(word);

  std::cout << "runs  insertion  cutting\n";
  for (int r = 1; r <= std::ssize(word); ++r) {
    std::cout << std::setw(4) << r;
    std::cout << std::setw(11)
              << runs::arrangements_by_insertion(census.counts, r);
    std::cout << std::setw(9)
              << runs::arrangements_by_cutting(census.counts, r);
    if (r == census.runs) std::cout << "  <- " << word;
    std::cout << '\n';
  }
}
