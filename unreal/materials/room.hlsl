// The room behind the glass, with no geometry. It stands in for glow.hlsl: wire it to Emissive Color.
//
// Output: float3
// Input: float Mask               PerInstanceCustomData: whether the window is lit
// Input: float Slice              PerInstanceCustomData: a binding with the role "room"
// Input: TextureCubeArray Rooms   a Texture Object, with a room to a slice, captured facing +X
// Input: float2 UV                0 to 1 over the glass, from its top left corner
// Input: float3 View              Camera Vector, transformed from World Space to Tangent Space
// Input: float2 GlassSize         width and height, in centimetres
// Input: float3 RoomSize          width, height and depth, in centimetres; no smaller than the glass
// Input: float3 Capture           from the room's middle, in centimetres: right, up and towards the glass
// Input: float3 Colour            the glow of flat glass, which also tints the room
// Input: float Intensity

[branch] if (Mask <= 0.0) return float3(0.0, 0.0, 0.0);

// From here on X is right, Y up and Z out, from the room's middle. Unreal's V, and so its tangent Y, point down.
float3 entry = float3((UV.x - 0.5) * GlassSize.x, (0.5 - UV.y) * GlassSize.y, 0.5 * RoomSize.z);
float3 ray = normalize(float3(-View.x, View.y, -View.z));

float reach = 1e30;
[unroll] for (int axis = 0; axis < 3; axis++) {
  float along = abs(ray[axis]) < 1e-6 ? -1e-6 : ray[axis];
  reach = min(reach, (sign(along) * 0.5 * RoomSize[axis] - entry[axis]) / along);
}
float3 seen = entry + ray * reach - Capture;
// The direction jumps at the room's edges, which would draw seams if the GPU chose the mip level.
float4 room = Rooms.SampleLevel(RoomsSampler, float4(-seen.z, seen.x, seen.y, round(Slice)), 0.0);

float insideFrame = min(0.5 * GlassSize.x - abs(entry.x), 0.5 * GlassSize.y - abs(entry.y));
float shown = smoothstep(0.0, 9.0, insideFrame) * smoothstep(0.15, 0.5, abs(ray.z));
return lerp(float3(1.0, 1.0, 1.0), float3(room.x, room.y, room.z), shown) * Colour * (Intensity * saturate(Mask));
