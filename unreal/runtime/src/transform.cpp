#include "lamplighter/transform.h"

#include <cmath>

namespace lamplighter {
namespace {

constexpr double radiansPerDegree = 3.14159265358979323846 / 180;

// Where a rotation takes X, Y and Z.
struct Axes {
  Vector x, y, z;
};

Axes axesOf(const Rotation& rotation) {
  const double sp = std::sin(rotation.pitch * radiansPerDegree), cp = std::cos(rotation.pitch * radiansPerDegree);
  const double sy = std::sin(rotation.yaw * radiansPerDegree), cy = std::cos(rotation.yaw * radiansPerDegree);
  const double sr = std::sin(rotation.roll * radiansPerDegree), cr = std::cos(rotation.roll * radiansPerDegree);
  return {{cp * cy, cp * sy, sp},
          {sr * sp * cy - cr * sy, sr * sp * sy + cr * cy, -sr * cp},
          {-cr * sp * cy - sr * sy, sr * cy - cr * sp * sy, cr * cp}};
}

Rotation rotationOf(const Vector& forward, const Vector& up) {
  const Vector right{up.y * forward.z - up.z * forward.y, up.z * forward.x - up.x * forward.z,
                     up.x * forward.y - up.y * forward.x};
  const double level = std::hypot(forward.x, forward.y);
  const double pitch = std::atan2(forward.z, level) / radiansPerDegree;
  // Straight up or down, yaw and roll turn about one axis, and yaw takes all of the turn.
  if (level < 1e-9) return {pitch, std::atan2(-right.x, right.y) / radiansPerDegree, 0};
  return {pitch, std::atan2(forward.y, forward.x) / radiansPerDegree, std::atan2(-right.z, up.z) / radiansPerDegree};
}

Vector turned(const Axes& axes, const Vector& v) {
  return {axes.x.x * v.x + axes.y.x * v.y + axes.z.x * v.z, axes.x.y * v.x + axes.y.y * v.y + axes.z.y * v.z,
          axes.x.z * v.x + axes.y.z * v.y + axes.z.z * v.z};
}

Vector scaled(const Vector& a, const Vector& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

Vector mirrored(const Vector& v, const Vector& scale) {
  return {scale.x < 0 ? -v.x : v.x, scale.y < 0 ? -v.y : v.y, scale.z < 0 ? -v.z : v.z};
}

}  // namespace

Transform compose(const Transform& child, const Transform& parent) {
  const Axes outer = axesOf(parent.rotation), inner = axesOf(child.rotation);
  const Vector offset = turned(outer, scaled(parent.scale, child.location));
  const Vector scale = scaled(child.scale, parent.scale);
  return {{offset.x + parent.location.x, offset.y + parent.location.y, offset.z + parent.location.z},
          rotationOf(turned(outer, mirrored(inner.x, parent.scale)), turned(outer, mirrored(inner.z, parent.scale))),
          {std::abs(scale.x), std::abs(scale.y), std::abs(scale.z)}};
}

}  // namespace lamplighter
