#include "system_host.hpp"

#ifdef _WIN32
#define JUGADA_CONSTANT_SECTION ".rdata,\"dr\""
#else
#define JUGADA_CONSTANT_SECTION ".rodata"
#endif

#ifdef JUGADA_STUDIO_PAGE
asm(".section " JUGADA_CONSTANT_SECTION
    "\n"
    "jugada_page_begin: .incbin \"" JUGADA_STUDIO_PAGE
    "\"\n"
    "jugada_page_end: .byte 0\n"
    ".text");
extern "C" const char jugada_page_begin;
extern "C" const char jugada_page_end;
#endif

namespace jugada::cli {

std::string_view SystemHost::studio_page() const {
#ifdef JUGADA_STUDIO_PAGE
  return {&jugada_page_begin, &jugada_page_end};
#else
  return {};
#endif
}

}  // namespace jugada::cli
