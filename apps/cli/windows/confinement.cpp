#include "confinement.hpp"

#include <userenv.h>

#include <array>
#include <atomic>

#include "os.hpp"

namespace jugada::cli::os {
namespace {

void confirm(BOOL worked, const std::string& call) {
  if (worked == FALSE) {
    throw CannotConfine(call + ": " + std::to_string(::GetLastError()));
  }
}

Handle token_of(HANDLE process, DWORD access) {
  HANDLE token = nullptr;
  confirm(::OpenProcessToken(process, access, &token), "OpenProcessToken");
  return Handle(token);
}

Handle restricted_token() {
  const Handle own = token_of(::GetCurrentProcess(), TOKEN_QUERY | TOKEN_DUPLICATE | TOKEN_ASSIGN_PRIMARY);
  HANDLE token = nullptr;
  confirm(
      ::CreateRestrictedToken(own.get(), DISABLE_MAX_PRIVILEGE | LUA_TOKEN, 0, nullptr, 0, nullptr, 0, nullptr, &token),
      "CreateRestrictedToken");
  return Handle(token);
}

void limit(const Handle& job, std::size_t runs) {
  constexpr std::size_t kProcessesOfARun = 4;  // A run has a launcher, Python, its console and what stops it.
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_PROCESS_MEMORY |
                                            JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS |
                                            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  limits.BasicLimitInformation.ActiveProcessLimit = static_cast<DWORD>(runs * kProcessesOfARun);
  limits.ProcessMemoryLimit = kMostConfinedBytes;
  limits.JobMemoryLimit = runs * kMostConfinedBytes;
  confirm(::SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits),
          "SetInformationJobObject");
  JOBOBJECT_BASIC_UI_RESTRICTIONS desktop{JOB_OBJECT_UILIMIT_ALL};
  confirm(::SetInformationJobObject(job.get(), JobObjectBasicUIRestrictions, &desktop, sizeof desktop),
          "SetInformationJobObject");
}

/// Windows needs these to start a program in an AppContainer, and points the temporary folder into that.
std::wstring environment_block() {
  std::wstring block;
  for (const std::string name : {"LOCALAPPDATA", "PATH", "SYSTEMROOT", "TEMP", "TMP"}) {
    block.append(to_utf16(name + "=" + variable(name))).push_back(L'\0');
  }
  return block;
}

class AttributeList {
 public:
  explicit AttributeList(DWORD count) {
    SIZE_T size = 0;
    ::InitializeProcThreadAttributeList(nullptr, count, 0, &size);
    bytes_.resize(size);
    confirm(::InitializeProcThreadAttributeList(get(), count, 0, &size), "InitializeProcThreadAttributeList");
  }
  AttributeList(const AttributeList&) = delete;
  AttributeList& operator=(const AttributeList&) = delete;
  ~AttributeList() { ::DeleteProcThreadAttributeList(get()); }

  LPPROC_THREAD_ATTRIBUTE_LIST get() { return reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(bytes_.data()); }
  /// `value` must outlive the list.
  void set(DWORD_PTR attribute, void* value, std::size_t size) {
    confirm(::UpdateProcThreadAttribute(get(), 0, attribute, value, size, nullptr, nullptr),
            "UpdateProcThreadAttribute");
  }

 private:
  std::vector<BYTE> bytes_;
};

/// A system that only imitates Windows may take the request and do nothing about it.
void confirm_container(HANDLE process) {
  DWORD is_inside = 0;
  DWORD size = 0;
  const Handle token = token_of(process, TOKEN_QUERY);
  confirm(::GetTokenInformation(token.get(), TokenIsAppContainer, &is_inside, sizeof is_inside, &size),
          "GetTokenInformation");
  if (is_inside == 0) {
    throw CannotConfine("AppContainer");
  }
}

}  // namespace

Confinement::Confinement(const Handle& job, std::size_t runs) : job_(job), token_(restricted_token()) {
  static std::atomic<int> containers_made = 0;
  limit(job, runs);
  // Wine enforces no token, and ends a program that asks for an AppContainer.
  if (::GetProcAddress(::GetModuleHandleW(L"ntdll"), "wine_get_version") != nullptr) {
    throw CannotConfine("Wine");
  }
  name_ = L"jugada-" + std::to_wstring(::GetCurrentProcessId()) + L"-" + std::to_wstring(++containers_made);
  name_ += L"-" + std::to_wstring(::GetTickCount64());  // A killed run with the same id may have left its container.
  const HRESULT result = ::CreateAppContainerProfile(name_.c_str(), L"jugada", L"jugada", nullptr, 0, &container_);
  if (FAILED(result)) {
    throw CannotConfine("CreateAppContainerProfile: " + std::to_string(HRESULT_CODE(result)));
  }
}

Confinement::~Confinement() {
  ::DeleteAppContainerProfile(name_.c_str());
  ::FreeSid(container_);
}

PROCESS_INFORMATION Confinement::start_suspended(std::wstring command_line, const STARTUPINFOW& setup,
                                                 const std::vector<Handle>& handles) const {
  std::vector<HANDLE> inherited;
  inherited.reserve(handles.size());
  for (const Handle& handle : handles) {
    inherited.push_back(handle.get());
  }
  SECURITY_CAPABILITIES capabilities{.AppContainerSid = container_};
  AttributeList attributes(2);
  attributes.set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(), inherited.size() * sizeof(HANDLE));
  attributes.set(PROC_THREAD_ATTRIBUTE_SECURITY_CAPABILITIES, &capabilities, sizeof capabilities);
  STARTUPINFOEXW extended{setup, attributes.get()};
  extended.StartupInfo.cb = sizeof extended;

  // The user's current folder is closed to the program, so it starts in that of Windows.
  std::array<wchar_t, MAX_PATH> folder{};
  ::GetSystemDirectoryW(folder.data(), MAX_PATH);
  PROCESS_INFORMATION started{};
  const BOOL has_started = ::CreateProcessAsUserW(
      token_.get(), nullptr, command_line.data(), nullptr, nullptr, TRUE,
      CREATE_NO_WINDOW | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
      environment_block().data(), folder.data(), &extended.StartupInfo, &started);
  if (has_started == FALSE && (::GetLastError() == ERROR_FILE_NOT_FOUND || ::GetLastError() == ERROR_PATH_NOT_FOUND)) {
    throw_last_error();
  }
  confirm(has_started, "CreateProcessAsUser");
  try {
    confirm(::AssignProcessToJobObject(job_.get(), started.hProcess), "AssignProcessToJobObject");
    confirm_container(started.hProcess);
  } catch (const CannotConfine&) {
    ::TerminateProcess(Handle(started.hProcess).get(), 1);
    ::CloseHandle(started.hThread);
    throw;
  }
  return started;
}

}  // namespace jugada::cli::os
