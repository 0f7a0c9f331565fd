#include "tests/support/system.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace vedette {
namespace {

int pipe_to_parent = -1;

}  // namespace

void set_environment_value(const char* name, const std::string& value) { ::setenv(name, value.c_str(), 1); }
bool on_windows() { return false; }

Child::Child(Work work, const std::vector<std::string>& arguments) {
  std::array<int, 2> ends{};
  process_ = ::pipe(ends.data()) == 0 ? ::fork() : -1;
  if (process_ < 0) throw std::runtime_error("No child could be started.");
  if (process_ == 0) {
    ::close(ends[0]);
    pipe_to_parent = ends[1];
    try {
      ::_exit(work(arguments));
    } catch (...) {
      ::_exit(1);
    }
  }
  ::close(ends[1]);
  pipe_ = ends[0];
}

Child::~Child() {
  if (process_ != 0) {
    kill();
    wait();
  }
  ::close(static_cast<int>(pipe_));
}

bool Child::hear() {
  char mark = 0;
  return ::read(static_cast<int>(pipe_), &mark, 1) == 1;
}

void Child::kill() { ::kill(static_cast<pid_t>(process_), SIGKILL); }

int Child::wait() {
  int status = 0;
  ::waitpid(static_cast<pid_t>(std::exchange(process_, 0)), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void Child::tell_parent() {
  if (::write(pipe_to_parent, "+", 1) != 1) ::_exit(1);
}

void Child::kill_self() {
  std::raise(SIGKILL);
  std::abort();
}

std::optional<int> Child::work_if_child() { return std::nullopt; }

}  // namespace vedette
