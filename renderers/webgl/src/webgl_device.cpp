#include <froth/detail/checks.hpp>
#include <froth/detail/webgl_device.hpp>

#include <GLES3/gl3.h>

#include <algorithm>

namespace froth::detail {
namespace {

enum Attribute : GLuint { Corner, Place, Tint, Center, Size, Angle };

constexpr const char* vertexShader = R"(#version 300 es
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 place;
layout(location = 2) in vec4 tint;
layout(location = 3) in vec2 center;
layout(location = 4) in vec2 size;
layout(location = 5) in float angle;
uniform vec3 screen;         // its width and height, and the size of a real pixel
uniform mediump ivec3 mode;  // whether it draws sprites, subtracts, and replaces
out vec2 texturePlace;
out vec4 color;
flat out int isCopy;
void main() {
    vec2 position = corner;
    texturePlace = place;
    color = tint;
    if (mode.x == 1) {
        // A sprite that is smaller than a pixel would flicker, so it fills one, more faintly.
        vec2 shown = max(abs(size), screen.z);
        color *= abs(size.x * size.y) / (shown.x * shown.y);
        vec2 offset = corner * shown * sign(size);
        position = center + mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * offset;
        texturePlace = corner + 0.5;
    }
    isCopy = gl_InstanceID & mode.y;
    gl_Position = vec4((position / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

// No blend factor can be negative, so what subtracts is drawn twice, as on the SFML canvas.
constexpr const char* fragmentShader = R"(#version 300 es
precision highp float;
uniform sampler2D image;
uniform mediump ivec3 mode;
in vec2 texturePlace;
in vec4 color;
flat in int isCopy;
out vec4 result;
void main() {
    result = texture(image, texturePlace) * color;
    if (mode.y + mode.z == 0) return;
    float kept = 1.0 - 2.0 * result.a;
    if (all(lessThan(result, vec4(0.5 / 255.0))) || (isCopy == 1 && kept <= 0.0)) discard;
    if (mode.y == 1) result = kept <= 0.0 ? vec4(result.rgb, -kept) : isCopy == 1 ? vec4(1.0) : vec4(1.0 - result.rgb, kept);
})";

GLuint linkProgram() {
    const GLuint program = glCreateProgram();
    for (const auto& [kind, source] :
         {std::pair<GLenum, const char*>{GL_VERTEX_SHADER, vertexShader}, {GL_FRAGMENT_SHADER, fragmentShader}}) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == 0) fail("the graphics card cannot run Froth's shader");
    return program;
}

void layOut(Attribute attribute, int count, std::size_t stride, std::size_t offset) {
    const bool isColor = attribute == Tint;
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, count, isColor ? GL_UNSIGNED_BYTE : GL_FLOAT, isColor ? GL_TRUE : GL_FALSE,
                          // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes an offset as a pointer
                          static_cast<GLsizei>(stride), reinterpret_cast<void*>(offset));
}

template <class T>
void upload(GLuint buffer, std::span<const T> items) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size_bytes()), items.data(), GL_STREAM_DRAW);
}

void setBlend(Blend blend) {
    glEnable(GL_BLEND);
    glBlendEquationSeparate(blend == Blend::Subtract ? GL_FUNC_SUBTRACT : GL_FUNC_ADD, GL_FUNC_ADD);
    if (blend == Blend::Add) return glBlendFunc(GL_ONE, GL_ONE);
    if (blend == Blend::Subtract) return glBlendFuncSeparate(GL_ONE, GL_SRC_ALPHA, GL_ZERO, GL_ONE);
    if (blend == Blend::None) return glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBlendFunc(blend == Blend::Multiply ? GL_DST_COLOR : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

class Framebuffer {
public:
    Framebuffer(PixelSize size, int samples) {
        glGenRenderbuffers(1, &pixels_);
        glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, size.width, size.height);
        glGenFramebuffers(1, &name);
        glBindFramebuffer(GL_FRAMEBUFFER, name);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
    }
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer() {
        glDeleteFramebuffers(1, &name);
        glDeleteRenderbuffers(1, &pixels_);
    }

    GLuint name = 0;

private:
    GLuint pixels_ = 0;
};

}  // namespace

WebGlDevice::WebGlDevice()
    : program_(linkProgram()),
      screenUniform_(glGetUniformLocation(program_, "screen")),
      modeUniform_(glGetUniformLocation(program_, "mode")) {
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largestTexture_);
    glGenBuffers(1, &stream_);
    glGenVertexArrays(1, &triangleLayout_);
    glBindVertexArray(triangleLayout_);
    glBindBuffer(GL_ARRAY_BUFFER, stream_);
    layOut(Corner, 2, sizeof(Vertex), offsetof(Vertex, position));
    layOut(Place, 2, sizeof(Vertex), offsetof(Vertex, place));
    layOut(Tint, 4, sizeof(Vertex), offsetof(Vertex, tint));

    glGenVertexArrays(1, &spriteLayout_);
    glBindVertexArray(spriteLayout_);
    layOut(Center, 2, sizeof(Sprite), offsetof(Sprite, position));
    layOut(Size, 2, sizeof(Sprite), offsetof(Sprite, size));
    layOut(Angle, 1, sizeof(Sprite), offsetof(Sprite, angle));
    layOut(Tint, 4, sizeof(Sprite), offsetof(Sprite, tint));
    static constexpr std::array<Vec2, 4> square{{{-0.5f, -0.5f}, {0.5f, -0.5f}, {-0.5f, 0.5f}, {0.5f, 0.5f}}};
    GLuint corners = 0;
    glGenBuffers(1, &corners);
    upload<Vec2>(corners, square);
    layOut(Corner, 2, sizeof(Vec2), 0);
}

void WebGlDevice::bindTexture(const Image& image) {
    if (const auto found = textures_.find(image.identity()); found != textures_.end())
        return glBindTexture(GL_TEXTURE_2D, found->second);
    std::erase_if(textures_, [](const auto& entry) {
        if (entry.first.expired()) glDeleteTextures(1, &entry.second);
        return entry.first.expired();
    });
    const Image* fitting = &image;
    while (std::max(fitting->size().width, fitting->size().height) > std::max(largestTexture_, 1))
        fitting = &fitting->halved();
    GLuint& texture = textures_[image.identity()];
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, fitting->size().width, fitting->size().height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, fitting->pixels().data());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void WebGlDevice::begin(const Target& target, const Bounds& clip, const Paint& paint, bool sprites) {
    const auto real = [&](float pixels) { return static_cast<GLint>(std::lround(pixels * target.density)); };
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glViewport(0, 0, target.pixels.width, target.pixels.height);
    glEnable(GL_SCISSOR_TEST);
    glScissor(real(clip.min.x), target.pixels.height - real(clip.max.y), real(clip.max.x) - real(clip.min.x),
              real(clip.max.y) - real(clip.min.y));
    glUseProgram(program_);
    glUniform3f(screenUniform_, static_cast<float>(target.pixels.width) / target.density,
                static_cast<float>(target.pixels.height) / target.density, 1 / target.density);
    glUniform3i(modeUniform_, sprites ? 1 : 0, paint.blend == Blend::Subtract ? 1 : 0,
                paint.blend == Blend::None ? 1 : 0);
    setBlend(paint.blend);
    bindTexture(paint.image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, paint.crisp ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : std::array<GLenum, 2>{GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, axis, paint.tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glBindVertexArray(sprites ? spriteLayout_ : triangleLayout_);
}

void WebGlDevice::clear(const Target& target, Color color) {
    glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
    glDisable(GL_SCISSOR_TEST);
    glClearColor(color.r * color.a, color.g * color.a, color.b * color.a, color.a);
    glClear(GL_COLOR_BUFFER_BIT);
}

void WebGlDevice::draw(const Target& target, const Bounds& clip, const Paint& paint,
                       std::span<const Vertex> triangles) {
    begin(target, clip, paint, false);
    upload(stream_, triangles);
    glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(triangles.size()),
                          paint.blend == Blend::Subtract ? 2 : 1);
}

void WebGlDevice::draw(const Target& target, const Bounds& clip, const Paint& paint, std::span<const Sprite> sprites) {
    const GLuint copies = paint.blend == Blend::Subtract ? 2 : 1;
    begin(target, clip, paint, true);
    upload(stream_, sprites);
    for (const Attribute own : {Center, Size, Angle, Tint}) glVertexAttribDivisor(own, copies);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size() * copies));
}

Image WebGlDevice::renderToImage(PixelSize size, const std::function<void(const Target&)>& drawing) {
    constexpr int samples = 4;  // which WebGL 2 promises
    const Framebuffer smooth(size, samples);
    const Target target{smooth.name, size};
    clear(target, Color::transparent);
    drawing(target);

    const Framebuffer plain(size, 0);
    glDisable(GL_SCISSOR_TEST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, smooth.name);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, size.width, size.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, plain.name);
    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    const auto row = [&](int y) { return pixels.begin() + std::ptrdiff_t{y} * size.width; };
    for (int y = 0; y < size.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(size.height - 1 - y));
    return {size, std::move(pixels)};
}

}  // namespace froth::detail
