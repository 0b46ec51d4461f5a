#include <algorithm>
#include <set>
#include <unordered_set>

#include "generator.hpp"
#include "jugada/karel_setting/programs.hpp"
#include "jugada/messages/karel_setting.hpp"
#include "splits.hpp"
#include "variations.hpp"

namespace jugada::karel {
namespace {

constexpr std::uint64_t kMostStepsOfStress = 5'000'000'000;
constexpr std::size_t kMostParents = 400;
constexpr std::uint64_t kWorldsOfTurn = 50;
/// After so many edits in a row that give nothing new, the shape is taken to have no more worlds within reach.
constexpr int kMostIdleEdits = 5'000;

/// Makes worlds, runs the programs on each, and hands the outcomes to `Splits`.
class Stress {
 public:
  Stress(const Judge& judge, Hunt& hunt, Splits& splits, const StressOptions& options, Budget& budget)
      : judge_(judge), hunt_(hunt), splits_(splits), options_(options), budget_(budget), random_(options.seed) {
    for (std::size_t index = 0; index < hunt.cases().size(); ++index) {
      const Limits& limits = hunt.cases()[index].world.limits;
      for (const auto limit : kRaisedLimits) {
        largest_.*limit = std::max(index == 0 ? 0 : largest_.*limit, limits.*limit);
      }
      if (hunt.shape().recomputed().has_fixed_cap(index)) {
        hunt.warn("fixed_cap", messages::karel_setting::fixed_cap_unused(hunt.cases()[index].name));
      } else {
        origins_.push_back(index);
      }
    }
  }

  const std::vector<std::size_t>& origins() const { return origins_; }
  std::uint64_t worlds() const { return worlds_; }

  void run() {
    start_generator();
    try_edges();
    for (auto origin = origins_.begin(); origin != origins_.end() && !is_over(); ++origin) {
      World world = hunt_.cases()[*origin].world;
      raise_limits(world);
      if (seen_.insert(digest_of(world)).second) {
        adopt(world, *origin, try_world(world, *origin, hunt_.cases()[*origin].name, WorldSource::package));
      }
    }
    for (bool walks = !parents_.empty(); !is_over() && (walks || generator_);) {
      if (generator_) {
        generate_some();
      }
      walks = walks && walk_some();
    }
    if (hunt_.trials().unjudged() > 0) {
      hunt_.warn("no_verdict", messages::karel_setting::some_unjudged(hunt_.trials().unjudged()));
    }
  }

 private:
  static constexpr std::array kRaisedLimits = {&Limits::steps, &Limits::depth, &Limits::memory, &Limits::arguments};

  struct Parent {
    World world;
    std::size_t origin = 0;
    std::uint64_t cost = 0;  // It is roughly the microseconds that a world like it takes.
    WorldSize size;
  };

  bool is_over() const { return worlds_ >= options_.worlds || hunt_.trials().steps() >= kMostStepsOfStress; }

  void raise_limits(World& world) const {
    for (const auto limit : kRaisedLimits) {
      world.limits.*limit = largest_.*limit;
    }
  }

  /// Returns the world's cost, or nothing if it is no world of the problem.
  std::optional<std::uint64_t> try_world(const World& world, std::size_t origin, const std::string& name,
                                         WorldSource source) {
    if (options_.watch) {
      options_.watch(world);
    }
    const std::uint64_t steps_before = hunt_.trials().steps();
    std::optional<Outcomes> outcomes =
        hunt_.trials().run(world, name, {}, source == WorldSource::edit ? &hunt_.shape() : nullptr);
    ++worlds_;
    if (!outcomes) {
      return std::nullopt;
    }
    splits_.add(world, std::move(*outcomes), origin, name, source);
    const WorldSize size = size_of(world);
    return 1 + (size.items + (world.walls.empty() ? 0 : size.cells / 4) + world.marks.size() / 4) / 4 +
           (hunt_.trials().steps() - steps_before) / 500;
  }

  /// Returns whether the world was new and had the shape.
  bool try_edited(World world, std::size_t origin) {
    budget_.spend(100 + world.piles.size() + world.walls.size());
    raise_limits(world);
    bound_piles(world, hunt_.shape());
    if (is_over() || !world.contains(world.karel.cell) || !hunt_.shape().recomputed().apply(world, origin) ||
        !hunt_.shape().fits(world, Reach::far) || !seen_.insert(digest_of(world)).second) {
      return false;
    }
    const std::optional<std::uint64_t> cost = try_world(world, origin, hunt_.cases()[origin].name, WorldSource::edit);
    adopt(std::move(world), origin, cost);
    return true;
  }

  /// The first parents stay, since they come from every subtask. Later ones replace each other.
  void adopt(World world, std::size_t origin, std::optional<std::uint64_t> cost) {
    const WorldSize size = size_of(world);
    if (cost && (lasting_parents_ == 0 || parents_.size() < lasting_parents_ + kMostParents)) {
      parents_.push_back({std::move(world), origin, *cost, size});
    } else if (cost) {
      parents_[lasting_parents_ + random_.next() % kMostParents] = {std::move(world), origin, *cost, size};
    }
  }

  void try_edges() {
    std::set<std::string> subtasks;
    for (const std::size_t origin : origins_) {
      if (const Specimen& start = hunt_.cases()[origin]; !is_over() && subtasks.insert(start.subtask).second) {
        for_each_edge(
            start, origin, hunt_.shape(), random_, [&](World world) { try_edited(std::move(world), origin); }, budget_);
      }
    }
  }

  /// A parent's chance falls with its cost, so that large worlds get their share of the time and no more. Slips hide
  /// in the very smallest worlds, so those get a third of the turns besides.
  const Parent& choose_parent() {
    constexpr std::uint64_t kCheap = 8;
    constexpr int kMostDraws = 16;
    const bool wants_least = random_.one_in(3);
    const Parent* least = nullptr;
    for (int draws = 0; draws < kMostDraws; ++draws) {
      const Parent& parent = parents_[random_.next() % parents_.size()];
      if (!wants_least && random_.next() % parent.cost < kCheap) {
        return parent;
      }
      least =
          least == nullptr || std::tie(parent.cost, parent.size) < std::tie(least->cost, least->size) ? &parent : least;
    }
    return *least;
  }

  /// Returns false once the walk finds nothing new.
  bool walk_some() {
    lasting_parents_ = lasting_parents_ == 0 ? parents_.size() : lasting_parents_;
    int idle = 0;
    for (const std::uint64_t end = worlds_ + kWorldsOfTurn; worlds_ < end && !is_over() && idle < kMostIdleEdits;) {
      const Parent& parent = choose_parent();
      World world = parent.world;
      for (int edits = random_.one_in(2) ? 1 : random_.between(2, 3); edits > 0 && world.contains(world.karel.cell);
           --edits) {
        vary(world, hunt_.shape(), random_);
      }
      idle = try_edited(std::move(world), parent.origin) ? 0 : idle + 1;
    }
    return idle < kMostIdleEdits;
  }

  void start_generator() {
    if (options_.uses_generator && judge_.package().folder->has_file(kGeneratorFile)) {
      try {
        generator_.emplace(*judge_.package().folder, judge_.options().services, budget_);
      } catch (const ScriptError&) {
        throw;
      } catch (const PackageError& error) {
        hunt_.warn("generator_skipped", messages::karel_setting::generator_left_out(kGeneratorFile) + error.message);
      }
    }
  }

  void generate_some() {
    const std::vector<Subtask>& subtasks = generator_->subtasks();
    std::vector<Generator::Order> orders;
    while (orders.size() < std::min(kWorldsOfTurn, options_.worlds - worlds_)) {
      const Subtask& subtask = subtasks[random_.next() % subtasks.size()];
      orders.push_back({subtask.name, random_.between(1, subtask.cases), random_.next()});
    }
    std::vector<TextWorld> worlds;
    try {
      worlds = generator_->make(orders, budget_);
    } catch (const ScriptError& error) {
      hunt_.warn("generator_failed", messages::karel_setting::generator_left_out(kGeneratorFile) + error.message);
    }
    const std::uint64_t before = worlds_;
    for (std::size_t index = 0; index < worlds.size() && !is_over(); ++index) {
      if (const World& world = worlds[index].world; seen_.insert(digest_of(world)).second) {
        const auto kin = std::ranges::find(hunt_.cases(), orders[index].subtask, &Specimen::group);
        try_world(world, kin == hunt_.cases().end() ? 0 : kin - hunt_.cases().begin(), orders[index].case_name(),
                  WorldSource::generator);
      }
    }
    if (worlds_ == before) {
      generator_.reset();
    }
  }

  const Judge& judge_;
  Hunt& hunt_;
  Splits& splits_;
  const StressOptions& options_;
  Budget& budget_;
  Random random_;
  Limits largest_;
  std::vector<std::size_t> origins_;  // These are the cases in use.
  std::optional<Generator> generator_;
  std::vector<Parent> parents_;
  std::size_t lasting_parents_ = 0;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t worlds_ = 0;
};

}  // namespace

SearchReport stress(Judge& judge, std::vector<Contestant> solutions, const StressOptions& options, Budget& budget) {
  std::vector<Contestant> programs = {required_reference(judge)};
  if (solutions.empty()) {
    solutions = full_solutions(judge);
  }
  for (Contestant& solution : solutions) {
    require_compiled(solution);
    if (solution.text != programs.front().text || !is_same_program(solution, programs.front())) {
      programs.push_back(std::move(solution));
    }
  }
  if (programs.size() == 1) {
    throw InputError(messages::karel_setting::one_program(programs.front().name));
  }
  Hunt hunt(judge, std::move(programs), options.uses_validator, budget);
  Splits splits(hunt);
  Stress search(judge, hunt, splits, options, budget);
  hunt.within_time([&] { search.run(); });
  std::vector<Lead> leads = std::move(splits).settle(budget);
  return std::move(hunt).conclude(std::move(leads), search.origins(), Reach::far, search.worlds());
}

}  // namespace jugada::karel
