// What the tests ask of the operating system. linux/system.cpp and windows/system.cpp each define the whole of it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace vedette {

void set_environment_value(const char* name, const std::string& value);

// There an open game can be neither deleted nor replaced, and fewer names are allowed.
bool on_windows();

// Another process, which runs one function of the tests and exits with what it returns.
class Child {
 public:
  using Work = int (*)(const std::vector<std::string>& arguments);
  static constexpr int killed = 137;

  Child(Work work, const std::vector<std::string>& arguments);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Waits for its next `tell_parent`. False once it has ended with nothing more to tell.
  bool hear();
  // With no chance to tidy up.
  void kill();
  // Its exit status, or `killed`.
  int wait();

  // For the child's own use.
  static void tell_parent();
  [[noreturn]] static void kill_self();
  // For `main`: if this process was started as a child, does its work and gives the status.
  static std::optional<int> work_if_child();

 private:
  std::intptr_t process_ = 0, pipe_ = 0;
};

}  // namespace vedette
