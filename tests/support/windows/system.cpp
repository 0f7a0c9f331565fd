#include "tests/support/system.hpp"

#include <windows.h>

#include <array>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/files/system.hpp"

// NOLINTBEGIN(performance-no-int-to-ptr)
namespace vedette {
namespace {

// Windows cannot fork, so the child is this program again. The variable holds the function's place in the program, and
// then its arguments, one to a line.
constexpr const char* work_variable = "VEDETTE_TEST_CHILD";

std::intptr_t start_of_program() { return reinterpret_cast<std::intptr_t>(GetModuleHandleW(nullptr)); }
HANDLE handle_of(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }

}  // namespace

void set_environment_value(const char* name, const std::string& value) {
  SetEnvironmentVariableW(Path(name).c_str(), Path(value).c_str());
}

bool on_windows() { return true; }

Child::Child(Work work, const std::vector<std::string>& arguments) {
  std::array<wchar_t, MAX_PATH> program{};
  GetModuleFileNameW(nullptr, program.data(), program.size());
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  HANDLE from_child = nullptr;
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  CreatePipe(&from_child, &start.hStdOutput, &inherited, 0);
  SetHandleInformation(from_child, HANDLE_FLAG_INHERIT, 0);
  set_environment_value(work_variable, say("{}\n{}", reinterpret_cast<std::intptr_t>(work) - start_of_program(),
                                           joined(arguments, "\n")));
  PROCESS_INFORMATION child{};
  const BOOL started = CreateProcessW(program.data(), nullptr, nullptr, nullptr, TRUE, DETACHED_PROCESS, nullptr,
                                      nullptr, &start, &child);
  set_environment_value(work_variable, "");
  CloseHandle(start.hStdOutput);
  if (started == FALSE) throw std::runtime_error("No child could be started.");
  CloseHandle(child.hThread);
  process_ = reinterpret_cast<std::intptr_t>(child.hProcess);
  pipe_ = reinterpret_cast<std::intptr_t>(from_child);
}

Child::~Child() {
  if (process_ != 0) {
    kill();
    wait();
  }
  CloseHandle(handle_of(pipe_));
}

bool Child::hear() {
  char mark = 0;
  DWORD count = 0;
  return ReadFile(handle_of(pipe_), &mark, 1, &count, nullptr) != FALSE && count == 1;
}

void Child::kill() { TerminateProcess(handle_of(process_), killed); }

int Child::wait() {
  HANDLE process = handle_of(std::exchange(process_, 0));
  DWORD status = 1;
  WaitForSingleObject(process, INFINITE);
  GetExitCodeProcess(process, &status);
  CloseHandle(process);
  return static_cast<int>(status);
}

void Child::tell_parent() {
  DWORD count = 0;
  if (WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), "+", 1, &count, nullptr) == FALSE) std::_Exit(1);
}

void Child::kill_self() {
  TerminateProcess(GetCurrentProcess(), killed);
  std::abort();
}

std::optional<int> Child::work_if_child() {
  const std::string given = environment_value(work_variable);
  if (given.empty()) return std::nullopt;
  const auto lines = split(given, '\n');
  const auto work = reinterpret_cast<Work>(start_of_program() + whole_number(lines.front()).value());
  try {
    return work({lines.begin() + 1, lines.end()});
  } catch (...) {
    return 1;
  }
}

}  // namespace vedette
// NOLINTEND(performance-no-int-to-ptr)
