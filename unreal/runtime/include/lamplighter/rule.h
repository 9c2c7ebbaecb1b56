// What the designer exported: a `lamplighter.rule`. An entry is flat, and its `op` says which members count.
#pragma once

#include "address-rule.h"
#include "scene.h"

namespace lamplighter {

enum class Mode { StableKey, InstanceOrder };
enum class SelectionOp { Source, Filter, Probability, Cap, Near, Pick, Pattern, Union, Subtract };

struct Condition {
  std::string field;
  std::vector<std::string> values;
  std::optional<double> min, max;
};

struct SelectionEntry {
  std::string id;
  SelectionOp op = SelectionOp::Source;
  std::string input;                  // all but Source
  std::string source;                 // Source
  Mode mode = Mode::StableKey;        // Source
  std::vector<Condition> where;       // Filter
  double probability = 0;             // Probability
  std::int32_t seed = 0;              // Probability, Cap
  std::optional<std::int64_t> limit;  // Cap, Near
  Vector location;                    // Near
  std::optional<double> radius;       // Near
  std::vector<std::string> keys;      // Pick
  std::vector<std::string> rows;      // Pattern
  double floor = 0, column = 0;       // Pattern
  std::string other;                  // Union, Subtract
};

enum class ObjectType { RectLight, PointLight, SpotLight, Blueprint, Niagara };

struct ParameterEntry {
  std::string name;
  std::string key;
};

// A light's settings decide nothing here: whoever spawns the object looks them up by its `id`.
struct ObjectEntry {
  std::string id;
  std::string input;
  ObjectType type = ObjectType::PointLight;
  std::optional<std::string> socket;
  Transform offset;
  bool inheritSourceScale = false;
  std::string asset;
  std::vector<ParameterEntry> parameters;
};

enum class ValueOp { Constant, Field, Random, Curve, Flicker, Address };
enum class RandomKind { Continuous, Binary, Discrete, Balanced };
enum class Basis { Stable, Material };
enum class PlateSegment { Building, Entrance, Apartment };

struct CurvePoint {
  double hour = 0, value = 0;
};

struct ValueEntry {
  std::string id;
  std::string input;
  std::string key;
  ValueOp op = ValueOp::Constant;
  double value = 0;                               // Constant
  std::string field;                              // Field
  RandomKind kind = RandomKind::Continuous;       // Random
  Basis basis = Basis::Stable;                    // Random
  double probability = 0.5;                       // Random
  std::int64_t count = 1;                         // Random
  std::int32_t seed = 0;                          // Random, Curve, Flicker
  double min = 0, max = 1;                        // Random, Flicker
  std::vector<CurvePoint> points;                 // Curve
  double jitter = 0;                              // Curve
  double rate = 0;                                // Flicker
  PlateSegment segment = PlateSegment::Building;  // Address
  int digits = 3;                                 // Address
};

struct AuthoredEntry {
  std::string id;
  Handle handle;
  std::string key;
  double value = 0;
};

struct DefaultEntry {
  std::string key;
  double value = 0;
};

struct MaskEntry {
  std::string id;
  std::vector<std::string> objects;
  int channel = 0;
};

struct BindingEntry {
  std::string id;
  std::string source;
  std::string key;
  int channel = 0;
};

struct Rule {
  std::vector<SelectionEntry> selections;
  std::vector<ObjectEntry> objects;
  std::vector<AuthoredEntry> authored;
  std::vector<ValueEntry> values;
  std::vector<DefaultEntry> defaults;
  std::vector<MaskEntry> masks;
  std::vector<BindingEntry> bindings;

  std::string groupField = "group";
  std::vector<BookEntry> addressBook;
  std::vector<Street> streets;
  std::vector<MergeEntry> merges;
  std::vector<SequenceEntry> sequences;
  std::optional<EntrancesEntry> entrances;
  std::optional<ApartmentsEntry> apartments;
};

}  // namespace lamplighter
