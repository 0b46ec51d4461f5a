#pragma once

#include <cstdint>
#include <vector>

#include "generator.hpp"
#include "jugada/games/resources.hpp"
#include "search/interner.hpp"

namespace jugada::games {

/// Treats sums of heaps as a game of one number, for the searches that Grundy values cannot split up. The number names
/// a position, whatever the order of its heaps and without those that have no move.
class PositionSpace final : public Generator {
 public:
  PositionSpace(Generator& heaps, Resources& resources);

  Word number_of(Words heaps);
  Listing list(Words position, const Visitor& visit) override;

 private:
  enum class Life : std::uint8_t { unknown, no_move, moves };
  struct Known {
    Life life = Life::unknown;
    bool is_listed = false;
    bool overflows = false;
    std::uint32_t first_option = 0;
    std::uint32_t last_option = 0;
  };

  /// Sets `parts` to the sorted numbers of the heaps that have a move.
  void name_heaps(Words heaps, std::vector<Word>& parts);
  Word name_position(Words parts);
  Known listed(std::size_t heap);

  Generator& generator_;
  Resources& resources_;
  Storage storage_;
  Interner heaps_;
  std::vector<Known> known_;            // It is indexed by heap.
  std::vector<std::uint32_t> options_;  // They are the options of the listed heaps, as positions.
  Interner positions_;
  std::vector<Word> parts_;
  std::vector<Word> others_;
  std::vector<Word> next_;
};

}  // namespace jugada::games
