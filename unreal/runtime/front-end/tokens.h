// Reads what `tokens.ts` writes: each value in the order of its struct's members, with no names.
#pragma once

#include <cstdio>
#include <type_traits>

#include "lamplighter/evaluator.h"

namespace lamplighter {

class TokenReader {
 public:
  explicit TokenReader(std::FILE* source) : file(source) {}

  bool atEnd() { return std::ungetc(std::fgetc(file), file) == EOF; }
  bool failed() const { return broken; }

  template <class... Items>
  void operator()(Items&... items) {
    (read(items), ...);
  }

 private:
  void readBytes(void* into, std::size_t count) {
    if (std::fread(into, 1, count, file) != count) broken = true;
  }

  // Counts, flags and enums all travel as doubles.
  template <class Number>
  Number next() {
    double number = 0;
    readBytes(&number, sizeof number);
    if constexpr (std::is_enum_v<Number>) return static_cast<Number>(static_cast<int>(number));
    else return static_cast<Number>(number);
  }

  template <class Item>
  void read(Item& item) {
    if constexpr (std::is_class_v<Item>) readMembers(*this, item);
    else item = next<Item>();
  }

  void read(std::string& text) {
    text.resize(next<std::size_t>());
    readBytes(text.data(), text.size());
  }

  template <class Item>
  void read(std::optional<Item>& item) {
    if (next<bool>()) read(item.emplace());
  }

  template <class Item>
  void read(std::vector<Item>& items) {
    items.resize(next<std::size_t>());
    for (Item& item : items) read(item);
  }

  void read(std::variant<double, std::string>& value) {
    if (next<bool>()) read(value.emplace<std::string>());
    else read(value.emplace<double>());
  }

  std::FILE* file;
  bool broken = false;
};

inline void readMembers(TokenReader& in, Point& v) { in(v.x, v.y); }
inline void readMembers(TokenReader& in, Vector& v) { in(v.x, v.y, v.z); }
inline void readMembers(TokenReader& in, Rotation& v) { in(v.pitch, v.yaw, v.roll); }
inline void readMembers(TokenReader& in, Transform& v) { in(v.location, v.rotation, v.scale); }
inline void readMembers(TokenReader& in, Handle& v) { in(v.source, v.placement); }

inline void readMembers(TokenReader& in, Field& v) { in(v.name, v.value); }
inline void readMembers(TokenReader& in, Placement& v) { in(v.key, v.domain, v.transform, v.fields); }
inline void readMembers(TokenReader& in, Socket& v) { in(v.name, v.transform); }
inline void readMembers(TokenReader& in, Source& v) { in(v.name, v.domain, v.instanceCount, v.sockets, v.placements); }
inline void readMembers(TokenReader& in, Street& v) { in(v.name, v.path); }
inline void readMembers(TokenReader& in, InstanceCount& v) { in(v.source, v.count); }
inline void readMembers(TokenReader& in, Variant& v) { in(v.name, v.instanceCounts); }
inline void readMembers(TokenReader& in, Scene& v) { in(v.sources, v.streets, v.variants, v.assets); }

inline void readMembers(TokenReader& in, Condition& v) { in(v.field, v.values, v.min, v.max); }
inline void readMembers(TokenReader& in, SelectionEntry& v) {
  in(v.id, v.op, v.input, v.source, v.mode, v.where, v.probability, v.seed, v.limit, v.location, v.radius, v.keys,
     v.rows, v.floor, v.column, v.other);
}
inline void readMembers(TokenReader& in, ParameterEntry& v) { in(v.name, v.key); }
inline void readMembers(TokenReader& in, ObjectEntry& v) {
  in(v.id, v.input, v.type, v.socket, v.offset, v.inheritSourceScale, v.asset, v.parameters);
}
inline void readMembers(TokenReader& in, CurvePoint& v) { in(v.hour, v.value); }
inline void readMembers(TokenReader& in, ValueEntry& v) {
  in(v.id, v.input, v.key, v.op, v.value, v.field, v.kind, v.basis, v.probability, v.count, v.seed, v.min, v.max,
     v.points, v.jitter, v.rate, v.segment, v.digits);
}
inline void readMembers(TokenReader& in, AuthoredEntry& v) { in(v.id, v.handle, v.key, v.value); }
inline void readMembers(TokenReader& in, DefaultEntry& v) { in(v.key, v.value); }
inline void readMembers(TokenReader& in, MaskEntry& v) { in(v.id, v.objects, v.channel); }
inline void readMembers(TokenReader& in, BindingEntry& v) { in(v.id, v.source, v.key, v.channel); }
inline void readMembers(TokenReader& in, Segment& v) { in(v.type, v.code, v.value); }
inline void readMembers(TokenReader& in, BookEntry& v) { in(v.id, v.segments); }
inline void readMembers(TokenReader& in, MergeEntry& v) { in(v.groups); }
inline void readMembers(TokenReader& in, AnchorEntry& v) { in(v.id, v.handle, v.address); }
inline void readMembers(TokenReader& in, SequenceEntry& v) {
  in(v.id, v.input, v.order, v.orderField, v.street, v.side, v.reverse, v.districtField, v.districtOffset, v.step,
     v.start, v.skip, v.digits, v.anchors);
}
inline void readMembers(TokenReader& in, EntrancesEntry& v) { in(v.id, v.input, v.orderField, v.ties); }
inline void readMembers(TokenReader& in, ApartmentsEntry& v) { in(v.id, v.doorSource); }
inline void readMembers(TokenReader& in, Rule& v) {
  in(v.selections, v.objects, v.authored, v.values, v.defaults, v.masks, v.bindings);
  in(v.groupField, v.addressBook, v.streets, v.merges, v.sequences, v.entrances, v.apartments);
}

inline void readMembers(TokenReader& in, Override& v) { in(v.source, v.placement, v.key, v.value); }
inline void readMembers(TokenReader& in, Visit& v) { in(v.handle, v.apartmentCount); }
inline void readMembers(TokenReader& in, State& v) { in(v.hour, v.seconds, v.overrides, v.visits, v.apartmentBase); }

}  // namespace lamplighter
