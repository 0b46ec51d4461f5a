#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <thread>

#include "confinement.hpp"
#include "os.hpp"

namespace jugada::cli::os {
namespace {

constexpr int kFirstChannel = 3;

bool is_ready(const Descriptor& channel, decltype(pollfd::events) event) {
  constexpr int kWaitMilliseconds = 100;
  pollfd request{.fd = channel.number(), .events = event};
  return ::poll(&request, 1, kWaitMilliseconds) > 0;
}

/// Returns the pointers to the texts, and then a null one.
std::vector<char*> as_c_list(std::vector<std::string>& texts) {
  std::vector<char*> list(texts.size() + 1);
  std::ranges::transform(texts, list.begin(), [](std::string& text) { return text.data(); });
  return list;
}

/// The program gets a session of its own, no standard streams, and no other open file than its channels.
pid_t spawn(std::vector<std::string> command, const std::vector<Descriptor>& channels, char* const* variables) {
  const std::vector<char*> words = as_c_list(command);

  posix_spawn_file_actions_t actions;
  ::posix_spawn_file_actions_init(&actions);
  for (int stream = 0; stream < kFirstChannel; ++stream) {
    ::posix_spawn_file_actions_addopen(&actions, stream, "/dev/null", O_RDWR, 0);
  }
  for (std::size_t index = 0; index < channels.size(); ++index) {
    ::posix_spawn_file_actions_adddup2(&actions, channels[index].number(), kFirstChannel + static_cast<int>(index));
  }
  ::posix_spawn_file_actions_addclosefrom_np(&actions, kFirstChannel + static_cast<int>(channels.size()));
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t id = 0;
  const int error = ::posix_spawnp(&id, words.front(), &actions, &attributes, words.data(), variables);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw std::system_error(error, std::generic_category());
  }
  return id;
}

class ChildProcess final : public Process {
 public:
  ChildProcess(std::vector<std::string> command, std::size_t channels, Rights rights);
  ~ChildProcess() override;

  std::size_t send(std::size_t channel, std::string_view bytes) override;
  std::string receive(std::size_t channel) override;
  std::string call_filter() const override { return call_filter_; }

 private:
  std::string call_filter_;
  std::vector<Descriptor> channels_;
  pid_t id_ = 0;
};

ChildProcess::ChildProcess(std::vector<std::string> command, std::size_t channels, Rights rights)
    : call_filter_(rights == Rights::confined ? script_call_filter() : "") {
  std::vector<Descriptor> theirs;
  for (std::size_t index = 0; index < channels; ++index) {
    std::array<int, 2> ends{};
    checked(::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()));
    channels_.emplace_back(ends[0]);
    const Descriptor end(ends[1]);
    // The copy lies above every number that the child gives them, so that placing one overwrites no other.
    theirs.emplace_back(::fcntl(end.number(), F_DUPFD_CLOEXEC, kFirstChannel + static_cast<int>(channels)));
  }
  // With a fixed seed for its hashes, a script goes through a set of strings in the same order every time.
  std::vector<std::string> settings = {"PYTHONHASHSEED=0"};
  if (rights == Rights::confined) {
    std::ranges::move(variables_that_start_python(), std::back_inserter(settings));
  } else {
    for (char** setting = environ; *setting != nullptr; ++setting) {
      settings.emplace_back(*setting);
    }
  }
  id_ = spawn(std::move(command), theirs, as_c_list(settings).data());
}

ChildProcess::~ChildProcess() {
  using namespace std::chrono_literals;
  channels_.clear();
  const auto deadline = std::chrono::steady_clock::now() + 5s;
  while (::waitpid(id_, nullptr, WNOHANG) == 0) {
    if (std::chrono::steady_clock::now() > deadline) {
      ::kill(-id_, SIGKILL);
    }
    std::this_thread::sleep_for(1ms);
  }
}

std::size_t ChildProcess::send(std::size_t channel, std::string_view bytes) {
  const Descriptor& end = channels_.at(channel);
  return is_ready(end, POLLOUT) ? checked(::send(end.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT))
                                : 0;
}

std::string ChildProcess::receive(std::size_t channel) {
  const Descriptor& end = channels_.at(channel);
  if (!is_ready(end, POLLIN)) {
    return "";
  }
  std::string bytes(std::size_t{1} << 14, '\0');
  bytes.resize(checked(::recv(end.number(), bytes.data(), bytes.size(), 0)));
  if (bytes.empty()) {
    throw std::system_error(std::make_error_code(std::errc::broken_pipe));
  }
  return bytes;
}

}  // namespace

std::unique_ptr<Process> start(const std::vector<std::string>& command, std::size_t channels, Rights rights) {
  return std::make_unique<ChildProcess>(command, channels, rights);
}

bool open_in_browser(const std::string& path) try {
  const std::string browser = variable("BROWSER");
  if (browser.empty() && variable("DISPLAY").empty() && variable("WAYLAND_DISPLAY").empty()) {
    return false;
  }
  spawn({browser.empty() ? "xdg-open" : browser, path}, {}, environ);
  return true;
} catch (const std::system_error&) {
  return false;
}

}  // namespace jugada::cli::os
