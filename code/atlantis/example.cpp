// Watches a small island sink. Change the heights or the rate, and run it
// again.

#include <iomanip>
#include <iostream>
#include <upsolve/atlantis.hpp>

namespace atlantis = upsolve::atlantis;

// Prints the heights, with a ~ before each cell that is under water.
void print(const atlantis::Map& map) {
  const auto water = atlantis::water_levels(map);
  for (atlantis::Cell cell = 0; cell < map.rows * map.columns; ++cell) {
    const auto height = map.heights[cell];
    const std::string mark = water[cell] > height ? "~" : "";
    std::cout << std::setw(4) << mark + std::to_string(height);
    if ((cell + 1) % map.columns == 0) std::cout << '\n';
  }
}

int main() {
  atlantis::Map map{.rows = 3,
                    .columns = 5,
                    .heights = {9, 9, 9, 9, 9,  //
                                4, 6, 1, 8, 9,  //
                                9, 9, 9, 9, 9}};
  const atlantis::Height rate = 4;

  const atlantis::Days days = atlantis::days_in_one_pass(map, rate);
  std::cout << "Forecast: gone after " << days << " days.\n";
  for (atlantis::Days day = 0; day <= days; ++day) {
    std::cout << "\nDay " << day << '\n';
    print(map);
    map = atlantis::erode_one_day(map, rate);
  }
}
