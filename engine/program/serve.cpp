#include "engine/program/serve.hpp"

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <ostream>
#include <utility>

#include "engine/remote/addresses.hpp"
#include "engine/remote/qr_code.hpp"
#include "engine/remote/server.hpp"

namespace vedette::subcommands {
namespace {

using namespace std::chrono_literals;

constexpr auto time_for_a_phone_to_arrive = 30s;

volatile std::sig_atomic_t told_to_end = 0;

// Wakes the game's thread when a phone has an errand for it.
class Wakeup {
 public:
  void notify() {
    const std::scoped_lock lock(mutex_);
    notified_ = true;
    changed_.notify_one();
  }
  // A signal handler cannot notify it, so the wait is short.
  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait_for(lock, 250ms, [&] { return notified_; });
    notified_ = false;
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  bool notified_ = false;
};

void announce(const remote::Server& server, const Options& options, std::ostream& out) {
  if (options.json) {
    out << say(R"({{"url": "{}"}})", server.url()) << std::endl;
    return;
  }
  out << remote::in_blocks(remote::qr_code_of(server.url()))
      << say("Scan the code, or open {}\nIt is not encrypted, so use it only on your home network. Ctrl+C stops it.\n",
             server.url());
  std::vector<std::string> others;
  for (const remote::OwnAddress& own : remote::own_addresses()) {
    if (own.address != server.address() && !remote::is_loopback(own.address))
      others.push_back(say("{} ({})", own.address, own.adapter));
  }
  if (!others.empty()) out << say("With --bind, it can use {} instead.\n", listed(others, "or"));
  out.flush();
}

void advise(const remote::Server& server, std::ostream& err) {
  err << "No phone has arrived yet.\n";
  for (const std::string& advice : remote::things_to_check(server.address(), server.port()))
    err << say("- {}\n", advice);
  err.flush();
}

}  // namespace

void serve(const Options& options, const Streams& streams) {
  if (is_missing(options.file))
    reject(R"({}: there is no such game. Start one in the dashboard, or with "vedette play".)", options.file.string());
  remote::PlainHost host(Session::open(options.file));
  if (host.session().read_only()) streams.err << host.session().read_only()->reason << '\n';
  Wakeup wakeup;
  remote::Server server(host, {options.bind, options.port, options.new_key}, [&] { wakeup.notify(); });
  told_to_end = 0;
  const auto on_interrupt = std::signal(SIGINT, [](int) { told_to_end = 1; });
  const auto on_end = std::signal(SIGTERM, [](int) { told_to_end = 1; });
  announce(server, options, streams.out);

  const auto began = std::chrono::steady_clock::now();
  bool awaiting_first_phone = !options.json;
  while (told_to_end == 0) {
    wakeup.wait();
    server.attend();
    if (awaiting_first_phone && server.phones() > 0) {
      streams.out << "A phone is connected." << std::endl;
      awaiting_first_phone = false;
    }
    if (std::chrono::steady_clock::now() - began > time_for_a_phone_to_arrive &&
        std::exchange(awaiting_first_phone, false))
      advise(server, streams.err);
  }
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_end);
}

}  // namespace vedette::subcommands
