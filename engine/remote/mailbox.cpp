#include "engine/remote/mailbox.hpp"

#include <algorithm>

#include "engine/remote/limits.hpp"

namespace vedette::remote {
namespace {

bool is_lately(std::chrono::steady_clock::time_point time) {
  return std::chrono::steady_clock::now() - time < limit::wait_for_news + std::chrono::seconds(2);
}

}  // namespace

HttpAnswer Mailbox::send(Errand errand, std::chrono::milliseconds patience) {
  Letter letter{std::move(errand)};
  std::unique_lock lock(mutex_);
  letters_.push_back(&letter);
  lock.unlock();
  wake_();
  lock.lock();
  changed_.wait_for(lock, patience, [&] { return letter.answer || closed_; });
  if (!letter.begun) {
    std::erase(letters_, &letter);
    return refusal(Status::busy, "That was not done, because Vedette is busy. Is a dialog open on the computer?");
  }
  changed_.wait(lock, [&] { return letter.answer.has_value(); });
  return std::move(*letter.answer);
}

std::shared_ptr<const Published> Mailbox::latest() const {
  const std::scoped_lock lock(mutex_);
  return latest_;
}

std::shared_ptr<const Published> Mailbox::await_other_than(Revision seen, std::chrono::milliseconds longest) {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, longest, [&] { return latest_->revision != seen || closed_; });
  return latest_;
}

void Mailbox::note_phone(std::string_view name) {
  constexpr std::size_t longest_name = 32;
  const std::scoped_lock lock(mutex_);
  std::erase_if(phones_, [](const auto& phone) { return !is_lately(phone.second); });
  if (phones_.size() < limit::connections)
    phones_[std::string(name.substr(0, longest_name))] = std::chrono::steady_clock::now();
}

void Mailbox::run_errands() {
  std::unique_lock lock(mutex_);
  for (std::size_t due = letters_.size(); due > 0 && !letters_.empty(); --due) {
    Letter& letter = *letters_.front();
    letters_.pop_front();
    letter.begun = true;
    lock.unlock();
    HttpAnswer answer = letter.errand();
    lock.lock();
    letter.answer = std::move(answer);
    changed_.notify_all();
  }
}

void Mailbox::publish(Published published) {
  auto shared = std::make_shared<const Published>(std::move(published));
  const std::scoped_lock lock(mutex_);
  latest_ = std::move(shared);
  changed_.notify_all();
}

int Mailbox::phones() const {
  const std::scoped_lock lock(mutex_);
  return static_cast<int>(std::ranges::count_if(phones_, [](const auto& phone) { return is_lately(phone.second); }));
}

void Mailbox::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

}  // namespace vedette::remote
