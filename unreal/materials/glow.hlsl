// A window's glass: mask x emissive. Paste it all into a Custom node, and wire the node to Emissive Color.
//
// Output: float3
// Input: float Mask        PerInstanceCustomData: a Mask's channel, or a binding with the role "glow"
// Input: float3 Colour     linear
// Input: float Intensity

return Colour * (Intensity * saturate(Mask));
