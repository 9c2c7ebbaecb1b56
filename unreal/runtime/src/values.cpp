#include <algorithm>
#include <functional>

#include "draw.h"
#include "steps.h"

namespace lamplighter {
namespace {

Values forEachRow(const Rows& rows, const std::function<std::optional<double>(Row)>& valueAt) {
  Values values;
  values.reserve(rows.size());
  for (const Row row : rows) values.push_back(valueAt(row));
  return values;
}

double mix(const ValueEntry& entry, double t) {
  const auto [low, high] = std::minmax(entry.min, entry.max);
  return low + (high - low) * t;
}

double frac(double x) { return x - std::floor(x); }

// The contract's `s`, `v` and `n` for one placement.
struct Chance {
  double s, v;
  std::int64_t n;
};

double randomValue(const ValueEntry& entry, const Chance& chance) {
  const auto count = static_cast<double>(entry.count);
  const auto step = [&](double i) { return mix(entry, entry.count == 1 ? 0 : i / (count - 1)); };
  switch (entry.kind) {
    case RandomKind::Binary: return chance.s < entry.probability ? 1 : 0;
    case RandomKind::Discrete: return step(std::min(std::floor(chance.v * count), count - 1));
    case RandomKind::Balanced: return step(static_cast<double>(chance.n % entry.count));
    case RandomKind::Continuous: break;
  }
  return mix(entry, chance.v);
}

Values stableRandom(const SceneIndex& index, const Selection& input, const ValueEntry& entry) {
  const Drawer chances(index, input.mode, Purpose::Chance, entry.seed),
      values(index, input.mode, Purpose::Value, entry.seed);
  std::vector<std::uint32_t> rankOfRow;
  if (entry.kind == RandomKind::Balanced) {
    std::vector<DrawnRow> drawn = values.drawAll(input.rows);
    std::sort(drawn.begin(), drawn.end(),
              [&](const DrawnRow& a, const DrawnRow& b) { return values.inDrawOrder(a, b); });
    rankOfRow.resize(index.domainOfRow.size());
    for (std::uint32_t rank = 0; rank < drawn.size(); rank++) rankOfRow[drawn[rank].row] = rank;
  }
  return forEachRow(input.rows, [&](Row row) {
    return randomValue(entry, {chances.unit(row), values.unit(row), rankOfRow.empty() ? 0 : rankOfRow[row]});
  });
}

// The sine hash that a material computes from PerInstanceRandom.
Values materialRandom(const SceneIndex& index, const Selection& input, const ValueEntry& entry) {
  const Column& given = index.field("instanceRandom");
  const Drawer fallback(index, input.mode, Purpose::Chance, 0);
  return forEachRow(input.rows, [&](Row row) {
    const double r = given.numberAt(row).value_or(fallback.unit(row)) + entry.seed * 19.193;
    return randomValue(
        entry, {frac(std::sin(r * 12.9898 + 78.233) * 43758.5453), frac(std::sin(r * 39.3467 + 11.135) * 24634.6345),
                index.indexOf(row) + std::abs(std::int64_t{entry.seed}) * 17});
  });
}

double curveAt(const std::vector<CurvePoint>& points, double hour) {
  const double time = hour - std::floor(hour / 24) * 24;
  const auto next =
      std::find_if(points.begin(), points.end(), [&](const CurvePoint& point) { return point.hour > time; });
  const CurvePoint from = next == points.begin() ? CurvePoint{points.back().hour - 24, points.back().value} : next[-1];
  const CurvePoint to = next == points.end() ? CurvePoint{points.front().hour + 24, points.front().value} : *next;
  return from.value + (to.value - from.value) * ((time - from.hour) / (to.hour - from.hour));
}

std::int32_t flickerSeed(const ValueEntry& entry, double seconds) {
  const double steps = std::fmod(std::floor(seconds * entry.rate), 0x1p32);
  return static_cast<std::int32_t>(static_cast<std::uint32_t>(entry.seed + std::llround(steps)));
}

}  // namespace

Values valuesOf(Context& context, const Addresses& addresses, const ValueEntry& entry) {
  const SceneIndex& index = context.index;
  const Selection& input = context.selections[entry.input];
  switch (entry.op) {
    case ValueOp::Field: {
      const Column& column = index.field(entry.field);
      return forEachRow(input.rows, [&](Row row) { return column.numberAt(row); });
    }
    case ValueOp::Random: return (entry.basis == Basis::Stable ? stableRandom : materialRandom)(index, input, entry);
    case ValueOp::Curve: {
      const Drawer delays(index, input.mode, Purpose::Jitter, entry.seed);
      const double hour = context.state.hour;
      return forEachRow(input.rows,
                        [&](Row row) { return curveAt(entry.points, hour - entry.jitter * delays.unit(row)); });
    }
    case ValueOp::Flicker: {
      const Drawer drawer(index, input.mode, Purpose::Flicker, flickerSeed(entry, context.state.seconds));
      return forEachRow(input.rows, [&](Row row) { return mix(entry, drawer.unit(row)); });
    }
    case ValueOp::Address: return plateValues(context, addresses, entry);
    case ValueOp::Constant: break;
  }
  return Values(input.rows.size(), entry.value);
}

}  // namespace lamplighter
