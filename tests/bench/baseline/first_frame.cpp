#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

// Preloaded into a program, this creates the file that FIRST_FRAME names when the first frame has been shown.
extern "C" void glfwSwapBuffers(void* window) {
  reinterpret_cast<void (*)(void*)>(dlsym(RTLD_NEXT, "glfwSwapBuffers"))(window);
  [[maybe_unused]] static const int once = close(creat(std::getenv("FIRST_FRAME"), 0600));
}
