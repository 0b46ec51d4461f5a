#pragma once

#include "jugada/core/message.hpp"

namespace jugada::karel {

/// The sentence of a message that has the same wording as `model`, or null.
inline const Message* sentence_like(const Message& model, const Message& message) {
  const Message* found = message.phrase == model.phrase ? &message : nullptr;
  for (auto part = message.arguments.begin(); found == nullptr && part != message.arguments.end(); ++part) {
    found = sentence_like(model, part->message);
  }
  return found;
}

}  // namespace jugada::karel
