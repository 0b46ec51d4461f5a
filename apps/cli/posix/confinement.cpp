#include "confinement.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <initializer_list>
#include <sstream>

#include "os.hpp"

namespace jugada::cli::os {
namespace {

/// These calls reach only the process itself, files that it has open, or paths that Landlock guards.
constexpr const char* kHarmlessCalls =
    "read readv pread64 write writev pwrite64 lseek _llseek close close_range dup dup2 dup3 pipe pipe2 ftruncate "
    "ftruncate64 fsync fdatasync getdents getdents64 poll ppoll select pselect6 "
    "stat stat64 lstat lstat64 fstat fstat64 newfstatat fstatat64 statx access faccessat faccessat2 readlink "
    "readlinkat getcwd chdir fchdir umask mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 "
    "brk mmap mmap2 mprotect mremap munmap futex futex_time64 set_robust_list rseq sched_yield sched_getaffinity "
    "rt_sigaction rt_sigprocmask rt_sigreturn sigreturn rt_sigsuspend sigaltstack restart_syscall pause alarm "
    "setitimer getitimer time times gettimeofday clock_gettime clock_gettime64 clock_getres nanosleep clock_nanosleep "
    "clock_nanosleep_time64 getpid getppid gettid getuid getuid32 geteuid geteuid32 getgid getgid32 getegid getegid32 "
    "getrlimit ugetrlimit getrusage getrandom sysinfo uname exit exit_group";

scmp_arg_cmp argument_is(unsigned index, scmp_datum_t value) { return {index, SCMP_CMP_EQ, value, 0}; }

scmp_arg_cmp bits_are(unsigned index, scmp_datum_t mask, scmp_datum_t value) {
  return {index, SCMP_CMP_MASKED_EQ, mask, value};
}

/// A call with no rule fails with EPERM, and a call of another architecture ends the process.
class CallFilter {
 public:
  CallFilter() {
    require(context_ ? ::seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS) : -ENOMEM);
    // Each run loads the program, and the kernel takes less time over one that is a binary tree.
    require(::seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2));
  }

  /// A name that this architecture lacks adds nothing.
  void add(std::uint32_t action, const char* name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    if (const int number = ::seccomp_syscall_resolve_name(name); number >= 0) {
      require(::seccomp_rule_add_array(context_.get(), action, number, static_cast<unsigned>(conditions.size()),
                                       conditions.begin()));
    }
  }

  void allow(const char* name, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, name, conditions);
  }

  std::string program() const {
    const Descriptor file(::memfd_create("filter", MFD_CLOEXEC));
    require(::seccomp_export_bpf(context_.get(), file.number()));
    std::string bytes(checked(::lseek(file.number(), 0, SEEK_END)), '\0');
    bytes.resize(checked(::pread(file.number(), bytes.data(), bytes.size(), 0)));
    return bytes;
  }

 private:
  static void require(int result) {
    if (result < 0) {
      throw std::system_error(-result, std::generic_category());
    }
  }

  std::unique_ptr<void, void (*)(scmp_filter_ctx)> context_{::seccomp_init(SCMP_ACT_ERRNO(EPERM)), ::seccomp_release};
};

/// An empty entry, or `.`, is the current folder. That may be the package, whose modules Python would then import
/// before it is confined.
std::string without_current_folder(const std::string& folders) {
  std::string kept;
  std::istringstream list(folders);
  for (std::string folder; std::getline(list, folder, ':');) {
    if (!folder.empty() && std::filesystem::path(folder).lexically_normal() != ".") {
      kept += (kept.empty() ? "" : ":") + folder;
    }
  }
  return kept;
}

}  // namespace

std::string script_call_filter() try {
  CallFilter filter;
  std::istringstream harmless(kHarmlessCalls);
  for (std::string name; harmless >> name;) {
    filter.allow(name.c_str());
  }
  // Before its third version, Landlock lets O_TRUNC empty a file that may only be read.
  for (const auto& [name, flags] : {std::pair("open", 1U), std::pair("openat", 2U)}) {
    filter.allow(name, {bits_are(flags, O_TRUNC, 0)});
    filter.allow(name, {bits_are(flags, O_ACCMODE, O_WRONLY)});
    filter.allow(name, {bits_are(flags, O_ACCMODE, O_RDWR)});
  }
  // The other commands can lock a file, or have signals sent to another process.
  for (const int command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
    filter.allow("fcntl", {argument_is(1, command)});
    filter.allow("fcntl64", {argument_is(1, command)});
  }
  filter.allow("clone", {bits_are(0, CLONE_THREAD, CLONE_THREAD)});
  filter.allow("kill", {argument_is(0, Process::kOwnProcess)});
  filter.allow("tgkill", {argument_is(0, Process::kOwnProcess)});
  filter.allow("madvise", {argument_is(2, MADV_DONTNEED)});
  // A limit may be read. Root could raise one, so only that of the stack, which counts as memory, may be set.
  filter.allow("prlimit64", {argument_is(0, 0), argument_is(2, 0)});
  filter.allow("prlimit64", {argument_is(0, 0), argument_is(1, RLIMIT_STACK)});
  // These errors make the C library and Python take another way. A filter cannot see the flags of `clone3`.
  filter.add(SCMP_ACT_ERRNO(ENOSYS), "clone3");
  filter.add(SCMP_ACT_ERRNO(ENOTTY), "ioctl");
  return filter.program();
} catch (const std::system_error& error) {
  throw CannotConfine("seccomp: " + error.code().message());
}

std::vector<std::string> variables_that_start_python() {
  // glibc would set aside 64 MiB of a script's address space for each of its threads.
  std::vector<std::string> settings = {"MALLOC_ARENA_MAX=1"};
  for (const std::string name : {"PATH",
                                 "HOME",
                                 "TMPDIR",
                                 "LANG",
                                 "LC_ALL",
                                 "LC_CTYPE",
                                 "LD_LIBRARY_PATH",
                                 "PYTHONHOME",
                                 "PYTHONPATH",
                                 "PYTHONUSERBASE",
                                 "PYTHONNOUSERSITE",
                                 "VIRTUAL_ENV",
                                 "CONDA_PREFIX",
                                 "PYENV_ROOT",
                                 "PYENV_VERSION",
                                 "ASDF_DIR",
                                 "ASDF_DATA_DIR",
                                 "ASDF_PYTHON_VERSION",
                                 "MISE_DATA_DIR",
                                 "XDG_DATA_HOME"}) {
    if (const std::string value = name.ends_with("PATH") ? without_current_folder(variable(name)) : variable(name);
        !value.empty()) {
      settings.push_back(name + "=" + value);
    }
  }
  return settings;
}

}  // namespace jugada::cli::os
