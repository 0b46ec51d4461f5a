#include "jugada/core/cores.hpp"

#include <gmock/gmock.h>

#include <thread>
#include <vector>

namespace jugada {
namespace {

Cores with_threads(std::size_t lanes, std::size_t& asked) {
  return {lanes, [&asked](std::size_t wanted, const Cores::Work& work) {
            asked = wanted;
            std::vector<std::jthread> threads;
            for (std::size_t lane = 1; lane < wanted; ++lane) {
              threads.emplace_back(work, lane);
            }
            work(0);
          }};
}

void outlast_working_alone(std::size_t index) {
  std::this_thread::sleep_for(std::chrono::milliseconds(index == 0 ? 30 : 0));
}

TEST(Cores, RunEachJobOnceAndShareOutLongWork) {
  Budget budget;
  std::size_t asked = 0;
  std::vector<int> runs(1000);
  with_threads(3, asked).run_jobs(runs.size(), budget, [&](std::size_t index, std::size_t /*lane*/, Budget& /*share*/) {
    outlast_working_alone(index);
    ++runs[index];
  });
  EXPECT_THAT(runs, testing::Each(1));
  EXPECT_EQ(asked, 3);
}

TEST(Cores, ThrowTheEarliestFailure) {
  Budget budget;
  std::size_t asked = 0;
  const auto job = [](std::size_t index, std::size_t /*lane*/, Budget& /*share*/) {
    outlast_working_alone(index);
    if (index >= 40) {
      throw std::runtime_error(std::to_string(index));
    }
  };
  EXPECT_THAT([&] { with_threads(4, asked).run_jobs(100, budget, job); },
              testing::ThrowsMessage<std::runtime_error>("40"));
}

}  // namespace
}  // namespace jugada
