// vedette.com, which a shell prefers to vedette.exe and waits for. It runs vedette.exe in the same console, with the
// same arguments and streams, and returns its exit status.
#include <windows.h>

#include <array>
#include <cstdio>
#include <cwchar>

int main() {
  constexpr std::size_t longest_path = 32'768;
  static std::array<wchar_t, longest_path> program{};
  const DWORD length = GetModuleFileNameW(nullptr, program.data(), program.size());
  if (length > 3) std::wmemcpy(&program[length - 3], L"exe", 3);

  // Ctrl+C is vedette.exe's to answer. If this program is ended all the same, the job ends that one too.
  SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
  HANDLE job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
  SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

  SetEnvironmentVariableW(L"VEDETTE_SHELL_WAITS", L"1");
  STARTUPINFOW start{};
  start.cb = sizeof start;
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
  start.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
  start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION child{};
  if (CreateProcessW(program.data(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child) ==
      FALSE) {
    std::fputs("vedette: vedette.exe could not be started. It must be in the same folder as vedette.com.\n", stderr);
    return 1;
  }
  AssignProcessToJobObject(job, child.hProcess);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}
