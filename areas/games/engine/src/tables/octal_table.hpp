#pragma once

#include "octal/octal_values.hpp"
#include "tables/heap_table.hpp"

namespace jugada::games {

/// Tabulates an octal game, or Grundy's, in normal play.
class OctalTable final : public HeapTable {
 public:
  OctalTable(const OctalCode& code, Resources& resources) : HeapTable(resources, 1), values_(code, resources) {}

  Int value(const Heap& heap) override;
  Matches options_worth(const Heap& heap, const Int& target, std::size_t most) override;
  bool can_prove() const override { return values_.moves().code.allows_halves; }

 private:
  void grow(std::size_t size) override { values_.grow(size); }
  std::uint32_t stored(std::size_t index) const override { return values_.values()[index]; }
  std::optional<Period> find_proof() override;
  void add_splits(const Int& rest, std::uint32_t target, std::size_t most, Matches& matches);

  OctalValues values_;
};

/// Returns what the theorem of Guy and Smith needs to prove a true period of a code.
Proof guy_smith_proof(const OctalCode& code, const Period& period);

}  // namespace jugada::games
