// An `.mdo` file and, after the word KEC, a `.kec` file.

#include "jugada/karel_world/legacy.hpp"

#include "karel.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  constexpr std::string_view kSeparator = "KEC";
  const std::size_t end = bytes.find(kSeparator);
  attempt(bytes, [&] {
    const karel::World world = karel::read_mdo(bytes.substr(0, end));
    check_world(end == std::string_view::npos ? world : karel::with_kec(world, bytes.substr(end + kSeparator.size())));
  });
}
