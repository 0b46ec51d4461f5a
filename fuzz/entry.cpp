// libFuzzer's way into a target.

#include <cstddef>
#include <cstdint>

#include "target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  jugada::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
