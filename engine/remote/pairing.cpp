#include "engine/remote/pairing.hpp"

#include "engine/files/codec.hpp"

namespace vedette::remote {
namespace {

constexpr std::size_t key_digits = 32;
constexpr std::size_t longest_pairing_file = 4096;
// A revision must be a number that JavaScript holds exactly.
constexpr std::uint64_t last_first_revision = std::uint64_t{1} << 52U;

bool is_key(std::string_view text) {
  return text.size() == key_digits && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

}  // namespace

std::string fresh_key() { return say("{:016x}{:016x}", random_bits(), random_bits()); }

bool is_same_key(std::string_view offered, std::string_view key) {
  std::string padded(offered.substr(0, key.size()));
  padded.resize(key.size());
  volatile std::size_t difference = offered.size() ^ key.size();  // so that the compiler cannot stop early either
  for (std::size_t i = 0; i < key.size(); ++i) difference = difference | static_cast<unsigned char>(padded[i] ^ key[i]);
  return difference == 0;
}

Path pairing_file() { return config_folder() / "phone.json"; }

Pairing load_pairing(const Path& file) {
  Pairing pairing;
  try {
    codec::read(codec::parse(read_file(file, longest_pairing_file)), pairing, {});
  } catch (const BadInput&) {
    return {};
  } catch (const codec::Fault&) {
    return {};
  }
  if (!is_key(pairing.key)) pairing.key.clear();
  if (pairing.next_revision > last_first_revision) pairing.next_revision = 0;
  return pairing;
}

Pairing change_pairing(const Path& file, const std::function<void(Pairing&)>& change) {
  Pairing pairing = load_pairing(file);
  change(pairing);
  if (pairing.key.empty()) pairing.key = fresh_key();
  made_folder(folder_holding(file));
  write_private_file(file, codec::dump(codec::write(pairing)) + '\n');
  return pairing;
}

}  // namespace vedette::remote
