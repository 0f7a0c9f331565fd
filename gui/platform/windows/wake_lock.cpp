#include <windows.h>

#include <array>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {
namespace {

// The display's request also holds off the screen saver. Without the system's, the computer would still go to sleep.
constexpr std::array power_needs{PowerRequestDisplayRequired, PowerRequestSystemRequired};

}  // namespace

// SetThreadExecutionState would not do: it lets the screen saver start, and GLFW resets it on leaving full screen.
struct WakeLock::Request {
  HANDLE handle = INVALID_HANDLE_VALUE;
};

WakeLock::WakeLock() : request_(std::make_unique<Request>()) {
  std::wstring words = L"A game is in play";
  REASON_CONTEXT reason{POWER_REQUEST_CONTEXT_VERSION, POWER_REQUEST_CONTEXT_SIMPLE_STRING, {}};
  reason.Reason.SimpleReasonString = words.data();
  request_->handle = PowerCreateRequest(&reason);
  if (request_->handle == INVALID_HANDLE_VALUE) return;
  for (const POWER_REQUEST_TYPE need : power_needs) PowerSetRequest(request_->handle, need);
}

WakeLock::~WakeLock() {
  if (request_->handle == INVALID_HANDLE_VALUE) return;
  for (const POWER_REQUEST_TYPE need : power_needs) PowerClearRequest(request_->handle, need);
  CloseHandle(request_->handle);
}

}  // namespace vedette::gui
