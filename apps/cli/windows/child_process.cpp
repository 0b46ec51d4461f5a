#include <algorithm>
#include <atomic>
#include <optional>

#include "confinement.hpp"
#include "os.hpp"
#include "win32.hpp"

namespace jugada::cli::os {
namespace {

constexpr DWORD kPipeBytes = 1 << 16;

/// Joins the words as the C library of the other program will split them again.
std::wstring command_line(const std::vector<std::string>& command) {
  std::string line;
  for (const std::string& word : command) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;  // They are special only before a quote.
    for (const char byte : word) {
      line.append(byte == '"' ? backslashes + 1 : 0, '\\').push_back(byte);
      backslashes = byte == '\\' ? backslashes + 1 : 0;
    }
    line.append(backslashes, '\\').push_back('"');
  }
  return to_utf16(line);
}

/// The C library of a new program finds its descriptors in this: their count, a byte of flags each, and their handles.
std::vector<BYTE> descriptor_table(const std::vector<Handle>& handles, std::size_t first_pipe) {
  constexpr BYTE kOpenPipe = 0x09;
  constexpr BYTE kOpenDevice = 0x41;
  std::vector<BYTE> table;
  const auto append = [&](const auto value) {
    const auto* const bytes = reinterpret_cast<const BYTE*>(&value);
    table.insert(table.end(), bytes, bytes + sizeof value);
  };
  append(static_cast<int>(handles.size()));
  for (std::size_t index = 0; index < handles.size(); ++index) {
    append(index < first_pipe ? kOpenDevice : kOpenPipe);
  }
  for (const Handle& handle : handles) {
    append(handle.get());
  }
  return table;
}

Handle open_for_child(const std::wstring& name) {
  SECURITY_ATTRIBUTES inherited{.nLength = sizeof inherited, .bInheritHandle = TRUE};
  return owned(::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                             OPEN_EXISTING, 0, nullptr));
}

/// Begins a read or a write, and gives it up if it has not ended in time.
template <typename Begin>
std::size_t move_bytes(const Handle& pipe, DWORD milliseconds, Begin begin) {
  const Handle done = owned(::CreateEventW(nullptr, TRUE, FALSE, nullptr));
  OVERLAPPED request{};
  request.hEvent = done.get();
  if (begin(&request) == FALSE && ::GetLastError() != ERROR_IO_PENDING) {
    throw_last_error();
  }
  if (::WaitForSingleObject(done.get(), milliseconds) != WAIT_OBJECT_0) {
    ::CancelIoEx(pipe.get(), &request);
  }
  DWORD count = 0;
  if (::GetOverlappedResult(pipe.get(), &request, &count, TRUE) == FALSE &&
      ::GetLastError() != ERROR_OPERATION_ABORTED) {
    throw_last_error();
  }
  return count;
}

class ChildProcess final : public Process {
 public:
  ChildProcess(const std::vector<std::string>& command, std::size_t channels, Rights rights) {
    constexpr std::size_t kFirstChannel = 3;
    static std::atomic<int> pipes_made = 0;
    std::vector<Handle> theirs;
    while (theirs.size() < kFirstChannel) {
      theirs.push_back(open_for_child(L"NUL"));
    }
    while (channels_.size() < channels) {
      const std::wstring name =
          LR"(\\.\pipe\jugada-)" + std::to_wstring(::GetCurrentProcessId()) + L"-" + std::to_wstring(++pipes_made);
      channels_.push_back(owned(
          ::CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                             PIPE_REJECT_REMOTE_CLIENTS, 1, kPipeBytes, kPipeBytes, 0, nullptr)));
      theirs.push_back(open_for_child(name));
    }

    std::vector<BYTE> table = descriptor_table(theirs, kFirstChannel);
    STARTUPINFOW setup{.cb = sizeof setup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .cbReserved2 = static_cast<WORD>(table.size()),
                       .lpReserved2 = table.data(),
                       .hStdInput = theirs[0].get(),
                       .hStdOutput = theirs[1].get(),
                       .hStdError = theirs[2].get()};
    PROCESS_INFORMATION started{};
    if (rights == Rights::confined) {
      started = confinement_.emplace(family_, channels).start_suspended(command_line(command), setup, theirs);
    } else {
      require(::CreateProcessW(nullptr, command_line(command).data(), nullptr, nullptr, TRUE,
                               CREATE_NO_WINDOW | CREATE_SUSPENDED, nullptr, nullptr, &setup, &started));
      ::AssignProcessToJobObject(family_.get(), started.hProcess);
    }
    process_.reset(started.hProcess);
    ::ResumeThread(Handle(started.hThread).get());
  }

  ~ChildProcess() override {
    constexpr DWORD kPatienceMilliseconds = 5000;
    channels_.clear();
    ::WaitForSingleObject(process_.get(), kPatienceMilliseconds);
    ::TerminateJobObject(family_.get(), 1);
  }

  std::size_t send(std::size_t channel, std::string_view bytes) override {
    // A write that is given up may have been read in part, so this one waits until the other end reads or ends.
    const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), kPipeBytes));
    const Handle& pipe = channels_.at(channel);
    return move_bytes(pipe, INFINITE,
                      [&](OVERLAPPED* wait) { return ::WriteFile(pipe.get(), bytes.data(), count, nullptr, wait); });
  }

  std::string receive(std::size_t channel) override {
    constexpr DWORD kWaitMilliseconds = 100;
    std::string bytes(kPipeBytes, '\0');
    const Handle& pipe = channels_.at(channel);
    bytes.resize(move_bytes(pipe, kWaitMilliseconds, [&](OVERLAPPED* wait) {
      return ::ReadFile(pipe.get(), bytes.data(), kPipeBytes, nullptr, wait);
    }));
    return bytes;
  }

 private:
  Handle family_ = owned(::CreateJobObjectW(nullptr, nullptr));  // Holds the program, and all that it starts.
  std::optional<Confinement> confinement_;
  Handle process_;
  std::vector<Handle> channels_;
};

}  // namespace

std::unique_ptr<Process> start(const std::vector<std::string>& command, std::size_t channels, Rights rights) {
  return std::make_unique<ChildProcess>(command, channels, rights);
}

bool open_in_browser(const std::string& path) {
  constexpr INT_PTR kLastErrorCode = 32;
  const HINSTANCE result = ::ShellExecuteW(nullptr, L"open", to_utf16(path).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
  return reinterpret_cast<INT_PTR>(result) > kLastErrorCode;
}

}  // namespace jugada::cli::os
