// The four kinds of the Random node, on its "material" basis. A GPU's sine differs from the preview's, and a rebuild
// changes PerInstanceRandom: where the value must be the one previewed, bind it to a channel instead.
//
// Output: float
// Input: float InstanceRandom   PerInstanceRandom
// Input: float Index            the instance's index; only the balanced kind reads it
// Input: float Seed
// Input: float Kind             0 continuous, 1 binary, 2 discrete, 3 balanced
// Input: float Probability      of a 1, for the binary kind
// Input: float Count            of steps, for the discrete and balanced kinds
// Input: float Min
// Input: float Max

float r = InstanceRandom + Seed * 19.193;
float chance = frac(sin(r * 12.9898 + 78.233) * 43758.5453);
float value = frac(sin(r * 39.3467 + 11.135) * 24634.6345);
if (Kind > 0.5 && Kind < 1.5) return chance < Probability ? 1.0 : 0.0;

if (Kind > 1.5) {
  uint steps = uint(max(round(Count), 1.0));
  // In whole numbers, since a float's remainder can come out one short.
  uint balanced = (uint(round(Index)) + uint(round(abs(Seed))) % steps * 17u) % steps;
  float chosen = Kind > 2.5 ? float(balanced) : min(floor(value * float(steps)), float(steps - 1u));
  value = chosen / max(float(steps - 1u), 1.0);
}
return lerp(min(Min, Max), max(Min, Max), value);
