#include <algorithm>
#include <iterator>

#include "jugada/lattice/cone.hpp"

namespace jugada::lattice {
namespace {

/// Starts as the whole space, and is cut by one half-space after another.
class DoubleDescription {
 public:
  DoubleDescription(std::size_t dimension, Budget& budget) : budget_(budget), memory_(budget) {
    for (std::size_t axis = 0; axis < dimension; ++axis) {
      lines_.emplace_back(dimension)[axis] = 1;
    }
  }

  void cut(RowView normal) {
    budget_.spend(8 * (lines_.size() + rays_.size() + 1));
    for (Ray& ray : rays_) {
      ray.height = dot(normal, ray.direction);
    }
    const auto line = std::ranges::find_if(lines_, [&](const Row& each) { return dot(normal, each) != 0; });
    if (line != lines_.end()) {
      Row direction = std::move(*line);
      lines_.erase(line);
      halve_line(std::move(direction), normal);
    } else if (std::ranges::any_of(rays_, [](const Ray& ray) { return ray.height < 0; })) {
      cut_rays();
    }
  }

  Cone result() const {
    Cone cone;
    std::ranges::transform(lines_, std::back_inserter(cone.lines), to_vector);
    std::ranges::transform(rays_, std::back_inserter(cone.rays), to_vector, &Ray::direction);
    return cone;
  }

 private:
  struct Ray {
    Row direction;
    std::vector<std::size_t> tight;  // Holds the cuts on whose boundary it lies, in ascending order.
    FastInt height;                  // It is measured over the boundary of the cut being made.
  };

  /// Returns the point of the boundary between a vector of any height and a ray above it.
  static Row levelled(Row vector, const FastInt& height, const Ray& above) {
    for (std::size_t axis = 0; axis < vector.size(); ++axis) {
      vector[axis] = cross(vector[axis], above.height, above.direction[axis], height, 1);
    }
    make_primitive(vector);
    return vector;
  }

  void halve_line(Row direction, RowView normal) {
    const int sign = dot(normal, direction).sign();
    std::ranges::for_each(direction, [&](FastInt& entry) { entry *= sign; });
    Ray half{.direction = direction, .height = dot(normal, direction)};
    for (std::size_t cut = 0; cut < cuts_; ++cut) {
      half.tight.push_back(cut);
    }
    for (Row& line : lines_) {
      line = levelled(line, dot(normal, line), half);
    }
    for (Ray& ray : rays_) {
      ray.direction = levelled(ray.direction, ray.height, half);
      ray.tight.push_back(cuts_);
    }
    rays_.push_back(std::move(half));
    ++cuts_;
  }

  void cut_rays() {
    std::vector<Ray> added;
    for (const Ray& below : rays_) {
      for (auto above = rays_.begin(); below.height < 0 && above != rays_.end(); ++above) {
        if (above->height <= 0) {
          continue;
        }
        std::vector<std::size_t> shared;
        std::ranges::set_intersection(below.tight, above->tight, std::back_inserter(shared));
        budget_.spend(16 + 4 * rays_.size());
        // Two rays are neighbours when no third lies on the least face that holds both.
        if (shared.size() + lines_.size() + 2 >= below.direction.size() &&
            std::ranges::count_if(rays_, [&](const Ray& ray) { return std::ranges::includes(ray.tight, shared); }) ==
                2) {
          memory_.grow(256);
          added.push_back({levelled(below.direction, below.height, *above), std::move(shared)});
        }
      }
    }
    std::erase_if(rays_, [](const Ray& ray) { return ray.height < 0; });
    std::ranges::move(added, std::back_inserter(rays_));
    for (Ray& ray : rays_) {
      if (ray.height == 0) {
        ray.tight.push_back(cuts_);
      }
    }
    ++cuts_;
  }

  Budget& budget_;
  Reservation memory_;
  std::vector<Row> lines_;
  std::vector<Ray> rays_;
  std::size_t cuts_ = 0;  // Cuts that changed nothing are not counted.
};

}  // namespace

Cone dual_cone(const Matrix& rows, Budget& budget) {
  DoubleDescription cone(rows.columns(), budget);
  for (std::size_t row = 0; row < rows.rows(); ++row) {
    cone.cut(rows[row]);
  }
  return cone.result();
}

}  // namespace jugada::lattice
