// Runs the commands for a web page. A request and a reply are both *parcels*: strings of bytes, each after its length
// in four bytes, lowest first. Files travel as they are, so a package costs no encoding.
//
//     request: the arguments, each ended by a zero; standard input; then the name and the contents of each file
//     reply:   the exit code; standard output; standard error; then the same for each file that was written

#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/commands/memory_host.hpp"
#include "jugada/commands/run.hpp"

namespace {

struct PageHost : jugada::commands::MemoryHost {
  std::map<std::string, std::string> written;

  void write_file(const std::string& path, std::string_view contents) override { written[path] = contents; }
};

struct Engine {
  std::string parcel;  // Holds the request, and then its reply.
  PageHost host;       // It outlives a request, for the sake of its debug_session.
};

Engine& engine() {
  static Engine only;
  return only;
}

std::string take(std::string_view& parcel) {
  std::uint32_t length = 0;
  std::memcpy(&length, parcel.data(), sizeof length);
  std::string bytes(parcel.substr(sizeof length, length));
  parcel.remove_prefix(sizeof length + length);
  return bytes;
}

void put(std::string& parcel, std::string_view bytes) {
  for (int shift = 0; shift < 32; shift += 8) {
    parcel += static_cast<char>(bytes.size() >> shift);
  }
  parcel += bytes;
}

std::vector<std::string> split_arguments(const std::string& joined) {
  std::vector<std::string> arguments;
  for (std::size_t at = 0; at < joined.size(); at += arguments.back().size() + 1) {
    arguments.emplace_back(&joined[at]);
  }
  return arguments;
}

}  // namespace

/// Makes room for a request of `size` bytes.
extern "C" char* jugada_request(std::uint32_t size) {
  engine().parcel.assign(size, '\0');
  return engine().parcel.data();
}

/// Runs that request. Returns a parcel whose one string is the reply.
extern "C" const char* jugada_run() {
  auto& [parcel, host] = engine();
  std::string_view request = parcel;
  const std::vector<std::string> arguments = split_arguments(take(request));
  host.input = take(request);
  while (!request.empty()) {
    const std::string name = host.full_path(take(request));
    host.files[name] = take(request);
  }
  std::string().swap(parcel);

  std::string reply;
  put(reply, std::to_string(jugada::commands::run(arguments, host)));
  put(reply, std::exchange(host.output, {}));
  put(reply, std::exchange(host.errors, {}));
  for (const auto& [name, contents] : std::exchange(host.written, {})) {
    put(reply, name);
    put(reply, contents);
  }
  host.files.clear();
  put(parcel, reply);
  return parcel.data();
}
