#include <algorithm>

#include "explain_frog.hpp"
#include "jugada/core/text.hpp"
#include "jugada/frog/verify.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

namespace jugada::commands {
namespace {

namespace tell = messages::frog_explain;
using frog::Holes;
using frog::number_text;
using frog::point_text;
using frog::Vector;
using lattice::Combination;
using lattice::dot;

constexpr std::size_t kFewExamples = 12;

std::vector<Combination> jumps_in_use(const frog::Proof& proof) {
  std::vector<Combination> used;
  for (const frog::RoundTrip& trip : proof.converse) {
    used.insert(used.end(), {trip.plus, trip.minus});
  }
  for (const Holes::Class& each : proof.holes.classes) {
    used.insert(used.end(), each.corners.begin(), each.corners.end());
  }
  if (proof.holes.has_families) {
    std::ranges::for_each(proof.holes.edges, [&](std::size_t edge) { used.push_back({{edge, 1}}); });
  }
  return used;
}

class ProofNarrator {
 public:
  ProofNarrator(report::Document& document, const frog::Proof& proof)
      : document_(document),
        proof_(proof),
        holes_(proof.holes),
        start_(proof.frog.start),
        variables_(proof.frog),
        names_(proof.frog.jumps, jumps_in_use(proof)) {}

  void tell() {
    if (proof_.regime == frog::Regime::group) {
      document_.say(proof_.basis.empty() ? tell::cannot_move()
                                         : invariants() + tell::round_trips(names_.definitions(), round_trips()));
      return;
    }
    document_.say(invariants() + inequalities());
    Message setting = names_.definitions().empty() ? Message() : tell::naming(names_.definitions());
    if (!proof_.converse.empty()) {
      setting = setting + tell::reversible_moves(round_trips());
    }
    if (!holes_.has_families) {
      document_.say(setting +
                    (holes_.first.empty() ? tell::no_holes_near() : first_hole() + tell::some_holes(singles())));
    } else if (holes_.class_count == 1) {
      document_.say(setting + tell::one_base(std::ssize(holes_.edges), edges()));
    } else {
      document_.say(setting + tell::bases(std::ssize(holes_.edges), edges(), holes_.class_count));
      add_classes();
      document_.say(holes_.first.empty() ? tell::no_holes() : first_hole() + up_to_trips() + all_holes());
    }
  }

 private:
  Vector from_start(Vector move) const {
    lattice::add_multiple(move, 1, start_);
    return move;
  }

  Message invariants() const {
    return proof_.invariants.empty() ? tell::no_invariants()
                                     : solution::invariants_hold(proof_.frog, proof_.invariants);
  }

  Message inequalities() const {
    std::vector<std::string> conditions;
    conditions.reserve(proof_.inequalities.size());
    for (const Vector& facet : proof_.inequalities) {
      conditions.push_back(variables_.form(facet) + " ≥ " + number_text(dot(facet, start_)));
    }
    return tell::inequalities(conditions.size(), listed(conditions)) + tell::candidates_are();
  }

  Message round_trips() const {
    std::vector<std::string> sums;
    for (const frog::RoundTrip& trip : proof_.converse) {
      sums.push_back(point_text(trip.vector) + " = " + names_.sum(trip.plus));
      sums.push_back(point_text(lattice::negated(trip.vector)) + " = " + names_.sum(trip.minus));
    }
    return listed(sums);
  }

  Message edges() const {
    std::vector<std::size_t> ordered = holes_.edges;
    std::ranges::sort(ordered);
    std::vector<std::string> letters(ordered.size());
    std::ranges::transform(ordered, letters.begin(), [&](std::size_t edge) { return names_.of(edge); });
    return listed(letters);
  }

  void add_classes() {
    report::Table table{{tell::column_base(), tell::column_first_reached()}};
    for (const Holes::Class& each : holes_.classes) {
      std::vector<std::string> corners;
      for (const Combination& way : each.corners) {
        const std::string point = point_text(from_start(frog::displacement(proof_.frog.jumps, way)));
        const std::string prefix = lattice::is_zero(start_) ? " = " : " = " + point_text(start_) + " + ";
        corners.push_back(way.empty() ? point : point + prefix + names_.sum(way));
      }
      table.rows.push_back({formula(point_text(from_start(each.base))), formula(join(corners, "; "))});
    }
    if (!table.rows.empty()) {
      document_.add(table);
    }
  }

  Message first_hole() const { return tell::not_enough(point_text(from_start(holes_.first.front().point))); }

  Message up_to_trips() const { return proof_.converse.empty() ? Message() : tell::holes_up_to_trips(); }

  Message singles(std::size_t most = frog::kMostTableRows) const {
    std::vector<Vector> points;
    for (const Holes::Family& hole : holes_.first) {
      if (hole.rays.empty() && points.size() < most) {
        points.push_back(from_start(hole.point));
      }
    }
    return listed(points);
  }

  Message all_holes() const {
    constexpr std::string_view kLetters = "tuvrspqj";
    std::vector<std::string> families;
    std::vector<std::string> letters;
    for (const Holes::Family& hole : holes_.first) {
      std::vector<std::string> terms{point_text(from_start(hole.point))};
      for (const std::size_t ray : hole.rays) {
        const std::string letter(1, kLetters.at(terms.size() - 1));
        letters.resize(std::max(letters.size(), terms.size()), letter);
        terms.push_back(letter + names_.of(ray));
      }
      if (!hole.rays.empty()) {
        families.push_back(join(terms, " + "));
      }
    }
    const Int shown_families = to_int(std::ssize(families));
    const Int shown_singles = to_int(std::ssize(holes_.first)) - shown_families;
    Message text;
    if (holes_.endless_count == 0) {
      text = shown_singles == holes_.single_count
                 ? (proof_.converse.empty() ? tell::only_holes : tell::only_groups)(holes_.single_count, singles())
                 : tell::first_holes(holes_.single_count, singles(kFewExamples));
    } else if (shown_singles > 0) {
      text = shown_singles == holes_.single_count
                 ? tell::single_holes(holes_.single_count, singles())
                 : tell::first_single_holes(holes_.single_count, singles(kFewExamples));
    } else if (holes_.single_count > 0) {
      text = tell::unlisted_single_holes(holes_.single_count);
    }
    if (shown_families > 0) {
      families.resize(shown_families == holes_.endless_count ? families.size()
                                                             : std::min(families.size(), kFewExamples));
      const std::string range = join(letters, ", ") + " ≥ 0";
      text = text + (shown_families == holes_.endless_count
                         ? tell::hole_families(holes_.endless_count, range, listed(families))
                         : tell::first_hole_families(holes_.endless_count, range, listed(families)));
    } else if (holes_.endless_count > 0) {
      text = text + tell::unlisted_hole_families(holes_.endless_count);
    }
    return text + (proof_.converse.empty() ? tell::all_but_holes() : tell::all_but_moved_holes());
  }

  report::Document& document_;
  const frog::Proof& proof_;
  const Holes& holes_;
  const Vector& start_;
  Variables variables_;
  JumpNames names_;
};

}  // namespace

void add_proof(report::Document& document, const frog::Proof& proof) { ProofNarrator(document, proof).tell(); }

}  // namespace jugada::commands
