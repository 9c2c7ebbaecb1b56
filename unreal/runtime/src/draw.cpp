#include "draw.h"

namespace lamplighter {
namespace {

constexpr std::uint64_t fnvBasis = 0xcbf29ce484222325;

std::uint64_t absorbByte(std::uint64_t hash, std::uint8_t byte) { return (hash ^ byte) * 0x100000001b3; }

std::uint64_t absorbWord(std::uint64_t hash, std::uint32_t word) {
  for (int shift = 0; shift < 32; shift += 8) hash = absorbByte(hash, static_cast<std::uint8_t>(word >> shift));
  return hash;
}

std::uint64_t absorbText(std::uint64_t hash, std::string_view text) {
  hash = absorbWord(hash, static_cast<std::uint32_t>(text.size()));
  for (const char c : text) hash = absorbByte(hash, static_cast<std::uint8_t>(c));
  return hash;
}

std::uint64_t finalised(std::uint64_t hash) {
  hash = (hash ^ (hash >> 30)) * 0xbf58476d1ce4e5b9;
  hash = (hash ^ (hash >> 27)) * 0x94d049bb133111eb;
  return hash ^ (hash >> 31);
}

}  // namespace

Drawer::Drawer(const SceneIndex& scene, Mode selectionMode, Purpose purpose, std::int32_t seed)
    : index(scene), mode(selectionMode) {
  const auto seeded =
      absorbWord(absorbByte(fnvBasis, static_cast<std::uint8_t>(purpose)), static_cast<std::uint32_t>(seed));
  for (const std::string_view domain : index.domains) {
    prefixes.push_back(absorbText(seeded, mode == Mode::StableKey ? domain : ""));
  }
}

std::string Drawer::keyOf(Row row) const {
  return mode == Mode::StableKey ? std::string(index.key(row)) : std::to_string(index.indexOf(row));
}

std::uint64_t Drawer::hash(Row row) const {
  const std::uint64_t prefix = prefixes[index.domainOfRow[row]];
  return finalised(mode == Mode::StableKey ? absorbText(prefix, index.key(row)) : absorbText(prefix, keyOf(row)));
}

std::vector<DrawnRow> Drawer::drawAll(const Rows& rows) const {
  std::vector<DrawnRow> drawn;
  drawn.reserve(rows.size());
  for (const Row row : rows) drawn.push_back({hash(row), row});
  return drawn;
}

bool Drawer::inDrawOrder(const DrawnRow& a, const DrawnRow& b) const {
  if (a.hash != b.hash) return a.hash < b.hash;
  const auto domainOfA = index.domains[index.domainOfRow[a.row]], domainOfB = index.domains[index.domainOfRow[b.row]];
  if (mode == Mode::StableKey && domainOfA != domainOfB) return domainOfA < domainOfB;
  const int order = keyOf(a.row).compare(keyOf(b.row));
  return order != 0 ? order < 0 : a.row < b.row;
}

}  // namespace lamplighter
