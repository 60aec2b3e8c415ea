#include <cstdint>

#include "api.hpp"

learner::Outcomes learner::play_round(std::int64_t money, std::int64_t bet,
                                      int flips) {
  const std::int64_t odds = (std::int64_t{1} << flips) - 1;
  return {.won = money + bet, .lost = money - odds * bet, .odds = odds};
}
