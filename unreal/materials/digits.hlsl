// A number plate: 1 on the digits and 0 round them. It shows 000 where no value has reached the channel.
//
// Output: float
// Input: float Number       PerInstanceCustomData, or a standalone actor's custom primitive data: Display.Number
// Input: float Digits       how many the plate has: 3, or up to 7; of a longer number, the last ones show
// Input: float2 UV          0 to 1 over the plate, from its top left corner
// Input: Texture2D Atlas    a Texture Object: digits.png

float count = clamp(round(Digits), 1.0, 7.0);
float across = saturate(UV.x) * count;
float cell = min(floor(across), count - 1.0);

// In whole numbers, since dividing floats by powers of ten can come out one short.
uint rest = uint(max(round(Number), 0.0));
for (float place = cell + 1.0; place < count; place++) rest /= 10u;
float2 inAtlas = float2((float(rest % 10u) + across - cell) / 10.0, saturate(UV.y));

// The plate's own gradients, since the atlas coordinate jumps between digits.
float2 stretch = float2(count / 10.0, 1.0);
return Atlas.SampleGrad(AtlasSampler, inAtlas, ddx(UV) * stretch, ddy(UV) * stretch).x;
