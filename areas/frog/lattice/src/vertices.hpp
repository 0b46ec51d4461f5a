#pragma once

#include <vector>

#include "frame.hpp"
#include "jugada/lattice/polyhedron.hpp"

namespace jugada::lattice {

/// Holds a polyhedron for inner loops: side i says that normals[i]·x + constants[i] >= 0.
struct Sides {
  explicit Sides(const Polyhedron& polyhedron);

  Matrix normals;
  Row constants;
};

struct SimpleVertex {
  Frame frame;
  Row apex;  // It is the vertex, times the frame's index.
};

/// Returns the vertices of a bounded polyhedron whose side i is moved outwards by ε^i, which adds no integer point and
/// leaves each vertex on as few sides as can be. It goes along the edges, so the time follows the vertices found.
std::vector<SimpleVertex> simple_vertices(const Sides& sides, Budget& budget, Reservation& memory);

}  // namespace jugada::lattice
