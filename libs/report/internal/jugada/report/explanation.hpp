#pragma once

/// Keeps an explanation together with what it may claim to be, so that a computation never poses as a proof.

#include "jugada/report/document.hpp"

namespace jugada::report {

class Explanation {
 public:
  Explanation() = default;

  /// `text` argues both directions, and a pupil can check each of its steps by hand.
  static Explanation proof(Document text);
  /// The answer is exact, but `text` rests on a search or on too many cases. An opening sentence says so.
  static Explanation computation(const Document& text);
  /// The claim of `text` was only seen to hold up to `last`. An opening sentence says so.
  static Explanation conjecture(const Message& last, const Document& text);

  const Document& document() const { return document_; }
  bool is_proof() const { return is_proof_; }
  void append(const Document& more) { document_.append(more); }

 private:
  Document document_;
  bool is_proof_ = false;
};

}  // namespace jugada::report
