#include "engine/remote/server.hpp"

#include <algorithm>
#include <chrono>

#include "engine/remote/addresses.hpp"
#include "engine/remote/listener.hpp"

namespace vedette::remote {
namespace {

// More changes than a run could make in a year of play without a pause.
constexpr std::uint64_t revisions_a_run = 1'000'000'000;

// No revision may repeat an earlier run's. The file sees to that if the clock is put back, and the clock if the file is
// lost.
Revision reserve_revisions(Pairing& pairing) {
  const auto now =
      std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
  const std::uint64_t first = std::max(pairing.next_revision, static_cast<std::uint64_t>(now.count()));
  pairing.next_revision = first + revisions_a_run;
  return Revision{first};
}

std::string address_to_use(const Server::Wish& wish, const Pairing& pairing) {
  if (!wish.address) return is_own(pairing.address) ? pairing.address : own_addresses().front().address;
  if (*wish.address == "localhost") return std::string(loopback_address);
  if (*wish.address == every_address || is_loopback(*wish.address) || is_own(*wish.address)) return *wish.address;
  std::vector<std::string> known;
  for (const OwnAddress& own : own_addresses()) known.push_back(own.address);
  reject(R"("{}" is not one of this computer's addresses, which are {}.)", excerpt(*wish.address), listed(known));
}

std::vector<std::string> names_for(const std::string& address) {
  std::vector<std::string> names{address};
  if (address == every_address) {
    for (const OwnAddress& own : own_addresses()) names.push_back(own.address);
  }
  if (address == every_address || address == loopback_address) names.emplace_back("localhost");
  return names;
}

}  // namespace

struct Server::Parts {
  Parts(Host& host, std::function<void()> wake, Revision first, const std::string& key, const std::string& address)
      : mailbox(std::move(wake)), desk(host, mailbox, first), routes(mailbox, desk), gate(key, names_for(address)) {}
  Parts(const Parts&) = delete;
  Parts& operator=(const Parts&) = delete;
  ~Parts() { mailbox.close(); }

  Mailbox mailbox;
  Desk desk;
  Routes routes;
  Gate gate;
  std::unique_ptr<Listener> listener;
};

Server::Server(Host& host, const Wish& wish, std::function<void()> wake) {
  Revision first{};
  const Pairing pairing = change_pairing(wish.pairing, [&](Pairing& kept) {
    first = reserve_revisions(kept);
    if (wish.new_key) kept.key.clear();
  });
  const std::string bound = address_to_use(wish, pairing);
  address_ = bound == every_address ? own_addresses().front().address : bound;
  key_ = pairing.key;
  parts_ = std::make_unique<Parts>(host, std::move(wake), first, key_, bound);

  const int wanted = wish.port.value_or(pairing.port);
  parts_->listener = Listener::open(bound, wanted, parts_->gate, parts_->routes);
  // Another Vedette may have the remembered port. It stays the remembered one, since that is where the phones look.
  const bool falls_back = !parts_->listener && !wish.port;
  if (falls_back) parts_->listener = Listener::open(bound, 0, parts_->gate, parts_->routes);
  if (!parts_->listener)
    reject("Vedette cannot listen on port {} of {}. Another program may be using it.", wanted, excerpt(bound));
  port_ = parts_->listener->port();
  change_pairing(wish.pairing, [&](Pairing& kept) {
    // Loopback that was not asked for means only that there is no network yet, so it is not remembered.
    if (wish.address || !is_loopback(address_)) kept.address = address_;
    if (!falls_back) kept.port = port_;
  });
}

Server::~Server() = default;

void Server::attend() {
  parts_->desk.catch_up();
  parts_->mailbox.run_errands();
}

std::string Server::url() const { return say("http://{}:{}/#{}", address_, port_, key_); }
int Server::phones() const { return parts_->mailbox.phones(); }

}  // namespace vedette::remote
