#include "blend_states.hpp"

#include <froth/detail/checks.hpp>

#include <SFML/Graphics/Shader.hpp>

#include <map>
#include <mutex>

namespace froth::detail {
namespace {

// Subtracting needs `source + (1 - 2 alpha) * under`, and no blend factor can be negative. So the card works out
// `output - output.a * under`: once where that factor is negative, and where it is positive twice, the second time
// to turn the picture back over.
constexpr std::string_view fragmentShader = R"(
uniform sampler2D image;
void main() {
    vec2 place = gl_TexCoord[0].xy;
    bool isCopy = place.x < -0.5;
    vec4 texel = texture2D(image, isCopy ? place + vec2(2.0, 0.0) : place);
    if (straight) texel.rgb *= texel.a;
    vec4 source = texel * gl_Color;
    if (all(lessThan(source, vec4(0.5 / 255.0)))) discard;
    float kept = 1.0 - 2.0 * source.a;
    if (!subtracts) gl_FragColor = source;
    else if (kept > 0.0) gl_FragColor = isCopy ? vec4(1.0) : vec4(1.0 - source.rgb, kept);
    else if (isCopy) discard;
    else gl_FragColor = vec4(source.rgb, -kept);
})";

const sf::Shader& shaderFor(bool subtracts, bool straight) {
    // Never destroyed: by the time that statics are, OpenGL may be gone.
    static auto& shaders = *new std::map<std::string, sf::Shader>;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const std::string switches = join("const bool subtracts = ", subtracts ? "true" : "false",
                                      ", straight = ", straight ? "true" : "false", ";");
    sf::Shader& shader = shaders[switches];
    if (shader.getNativeHandle() == 0) {
        if (!shader.loadFromMemory(join(switches, fragmentShader), sf::Shader::Fragment))
            fail("Blend::Subtract, Blend::None and SfmlCanvas::useTexture need a graphics card with shaders");
        shader.setUniform("image", sf::Shader::CurrentTexture);
    }
    return shader;
}

sf::BlendMode modeOf(Blend blend) {
    using Mode = sf::BlendMode;
    if (blend == Blend::Add) return {Mode::One, Mode::One};
    if (blend == Blend::Subtract) return {Mode::One, Mode::SrcAlpha, Mode::Subtract, Mode::Zero, Mode::One, Mode::Add};
    if (blend == Blend::Multiply) return {Mode::DstColor, Mode::OneMinusSrcAlpha};
    if (blend == Blend::None) return {Mode::One, Mode::Zero, Mode::Add, Mode::One, Mode::OneMinusSrcAlpha, Mode::Add};
    return {Mode::One, Mode::OneMinusSrcAlpha};
}

}  // namespace

sf::RenderStates statesFor(Blend blend, const sf::Texture* texture, Alpha alpha) {
    sf::RenderStates states(texture);
    states.blendMode = modeOf(blend);
    if (blend == Blend::Subtract || blend == Blend::None || alpha == Alpha::Straight)
        states.shader = &shaderFor(blend == Blend::Subtract, alpha == Alpha::Straight);
    return states;
}

}  // namespace froth::detail
