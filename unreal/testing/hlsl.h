// Enough of HLSL to run the Custom nodes as C++. It works in doubles, so that the sine hash can be held to the core's.
#include <cmath>
#include <cstdio>

using std::abs, std::floor, std::round, std::sin;
using uint = unsigned;

struct float2 {
  double x, y;
  float2(double a, double b) : x(a), y(b) {}
  float2 operator*(float2 v) const { return {x * v.x, y * v.y}; }
};

struct float3 {
  double x, y, z;
  float3(double a, double b, double c) : x(a), y(b), z(c) {}
  double operator[](int axis) const { return axis == 0 ? x : axis == 1 ? y : z; }
  float3 operator+(float3 v) const { return {x + v.x, y + v.y, z + v.z}; }
  float3 operator-(float3 v) const { return {x - v.x, y - v.y, z - v.z}; }
  float3 operator*(float3 v) const { return {x * v.x, y * v.y, z * v.z}; }
  float3 operator*(double k) const { return {x * k, y * k, z * k}; }
};

struct float4 {
  double x, y, z, w;
  float4(double a, double b, double c, double d) : x(a), y(b), z(c), w(d) {}
};

inline double min(double a, double b) { return a < b ? a : b; }
inline double max(double a, double b) { return a > b ? a : b; }
inline double clamp(double x, double low, double high) { return min(max(x, low), high); }
inline double saturate(double x) { return clamp(x, 0, 1); }
inline double frac(double x) { return x - floor(x); }
inline double sign(double x) { return (x > 0) - (x < 0); }
inline float3 normalize(float3 v) { return v * (1 / std::hypot(v.x, v.y, v.z)); }
inline float2 ddx(float2) { return {0, 0}; }
inline float2 ddy(float2) { return {0, 0}; }

template <class Value>
Value lerp(Value a, Value b, double t) {
  return a + (b - a) * t;
}

inline double smoothstep(double from, double to, double x) {
  const double t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

// A texture gives back where it was sampled; a cubemap's slice shows in the thousands of its first part.
struct SamplerState {};
struct Texture2D {
  float4 SampleGrad(SamplerState, float2 at, float2, float2) const { return {at.x, at.y, 0, 0}; }
};
struct TextureCubeArray {
  float4 SampleLevel(SamplerState, float4 at, double) const { return {at.x + 1000 * at.w, at.y, at.z, 0}; }
};

inline void print(double x) { std::printf("[%.17g]\n", x); }
inline void print(float3 v) { std::printf("[%.17g, %.17g, %.17g]\n", v.x, v.y, v.z); }
