#pragma once

#include <cstddef>
#include <vector>

#include "cells.hpp"

namespace jugada::frog {

/// Tells quickly whether a point is among some places. It looks only at the first `dimension` coordinates of a point.
class Membership {
 public:
  Membership(const Places& places, std::size_t dimension, Budget& budget);
  Membership(const Cells& cells, Budget& budget);

  bool contains(lattice::RowView point) const;

 private:
  struct Test {
    lattice::Matrix normals;
    lattice::Row least;  // Holds the least product with each normal.
    std::vector<lattice::Curve> curves;
  };
  void add(const Cells& cells);

  std::size_t listed_dimension_ = 0;
  lattice::PointIndex listed_;
  std::vector<Test> tests_;
  Budget& budget_;
};

}  // namespace jugada::frog
