#include "jugada/core/contract.hpp"

#include "jugada/core/error.hpp"
#include "jugada/messages/core_guards.hpp"

namespace jugada {

void throw_broken_contract(const char* condition) {
  throw InputError(messages::core_guards::broken_contract(condition));
}

}  // namespace jugada
