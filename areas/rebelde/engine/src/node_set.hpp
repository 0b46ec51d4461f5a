#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "frontier.hpp"

namespace jugada::rebelde {

class NodeSet {
 public:
  using Node = Frontier::Node;

  void insert(Node node) {
    if (node / kBits >= words_.size()) {
      words_.resize(node / kBits + 1);
    }
    words_[node / kBits] |= std::uint64_t{1} << node % kBits;
  }

  bool has(Node node) const { return node / kBits < words_.size() && (words_[node / kBits] >> node % kBits & 1) != 0; }
  bool operator<(const NodeSet& other) const { return words_ < other.words_; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (Node word = 0; word < words_.size(); ++word) {
      for (std::uint64_t rest = words_[word]; rest != 0; rest &= rest - 1) {
        visit(word * kBits + std::countr_zero(rest));
      }
    }
  }

  std::uint64_t bytes() const { return sizeof(NodeSet) + words_.capacity() * sizeof(std::uint64_t); }

 private:
  static constexpr Node kBits = 64;
  std::vector<std::uint64_t> words_;
};

}  // namespace jugada::rebelde
