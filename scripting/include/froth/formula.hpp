#pragma once

#include <froth/force_generator.hpp>

#include <memory>
#include <string>

namespace froth {

/// A field that is given as text: a Lua expression of the sample `s`. Unlike a lambda, it can be saved and edited.
///
///     world.addGlobalForceGenerator(LuaFormula{"perp(s.position) * s.mass"});
class LuaFormula final : public IField {
public:
    /// Throws if it is no expression, or gives no force.
    explicit LuaFormula(std::string expression = "vec2(0, 0)");
    LuaFormula(const LuaFormula& other);
    LuaFormula(LuaFormula&& other) noexcept;
    LuaFormula& operator=(const LuaFormula& other);
    LuaFormula& operator=(LuaFormula&& other) noexcept;
    ~LuaFormula() override;

    /// As it was given.
    [[nodiscard]] const std::string& text() const { return text_; }

    void generateBlock(Block& block) const override;
    void prepare(const World& world) override;
    [[nodiscard]] bool runsInBlocks() const override;
    [[nodiscard]] std::string name() const override;
    void parameters(Parameters& list) override;

private:
    struct Compiled;

    std::string text_;
    std::unique_ptr<Compiled> compiled_;
};

}  // namespace froth
