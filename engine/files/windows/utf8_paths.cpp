// Makes a std::filesystem::path read its narrow text as UTF-8, wherever in the program one is made.
// MinGW's GCC 12.2 reads it through mbrtowc, in a C library that knows no UTF-8, so the linker is told to call this
// function in its place. Later versions of GCC read UTF-8 themselves.
#include <utf8proc.h>

#include <cstddef>
#include <cwchar>
#include <utility>

// NOLINTNEXTLINE(clang-diagnostic-reserved-identifier): the linker chooses the name
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t size, std::mbstate_t* pending) {
  // A character that needs two units gives the first for three of its bytes, and the second for the last.
  if (*pending != 0) {
    *unit = static_cast<wchar_t>(std::exchange(*pending, 0));
    return 1;
  }
  utf8proc_int32_t code = 0;
  const auto length =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text), static_cast<utf8proc_ssize_t>(size), &code);
  if (length < 1) {
    *unit = L'\uFFFD';
    return 1;
  }
  if (length < 4) {
    *unit = static_cast<wchar_t>(code);
    return static_cast<std::size_t>(length);
  }
  const int beyond = code - 0x10000;
  *unit = static_cast<wchar_t>(0xD800 + beyond / 0x400);
  *pending = 0xDC00 + beyond % 0x400;
  return 3;
}
