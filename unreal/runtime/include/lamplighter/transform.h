// Unreal's conventions: centimetres and degrees; X forward, Y right, Z up.
#pragma once

namespace lamplighter {

struct Point {
  double x = 0, y = 0;
};

struct Vector {
  double x = 0, y = 0, z = 0;
};

struct Rotation {
  double pitch = 0, yaw = 0, roll = 0;
};

struct Transform {
  Vector location;
  Rotation rotation;
  Vector scale{1, 1, 1};
};

// `child * parent`: where `child`, given in `parent`'s space, stands. The scale that comes out is never negative.
Transform compose(const Transform& child, const Transform& parent);

}  // namespace lamplighter
