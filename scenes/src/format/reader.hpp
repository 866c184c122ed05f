#pragma once

#include <froth/emitter.hpp>
#include <froth/limits.hpp>
#include "format/plain_values.hpp"
#include "format/records.hpp"
#include "format/registry.hpp"
#include "format/roster.hpp"
#include "loading.hpp"

namespace froth::detail {

/// A generator as a file describes it.
struct ForceReading {
    const GeneratorType* type;
    AnyGenerator generator;
    ForceOptions options{};
};

/// Turns JSON into values, given the things that they may refer to.
class Reader {
public:
    explicit Reader(Loading& file);

    /// Reads an object's keys into the parameters. Any other key is refused, but for `besides`.
    void read(const Json& json, const Declaration& declaration, std::string_view besides = {});

    template <PlainValue T>
    void read(const Json& json, T& value) {
        fromJson(json, value);
    }

    template <Record T>
    void read(const Json& json, T& record) {
        read(json, declarationOf(record));
    }

    template <class T>
    void read(const Json& json, std::optional<T>& value) {
        json.isNull() ? value.reset() : read(json, value.emplace(T{}));
    }

    template <class T>
    void read(const Json& json, std::vector<T>& items) {
        Budget(limits::maxPoints, "points in one shape").spend(json.list().size());
        loading.points.spend(json.list().size());
        items.assign(json.list().size(), T{});
        for (std::size_t i = 0; i < items.size(); ++i) read(json.list()[i], items[i]);
    }

    static void read(const Json& json, Section& section) { section.found = &json; }
    static void read(const Json& json, Parameters::Choice& choice);
    void read(const Json& json, Parameters::Other& other);
    void read(const Json& json, Image& image);
    void read(const Json& json, Font& font);
    void read(const Json& json, Shape& shape);
    void read(const Json& json, JointDef& joint);
    void read(const Json& json, EffectDef& effect);
    void read(const Json& json, AnyGenerator& generator);
    void read(const Json& json, Body& body);
    void read(const Json& json, BodyId& body);
    void read(const Json& json, Joint& joint);
    void read(const Json& json, JointId& joint);
    void read(const Json& json, SpringEnd& end);

    /// For one that reads many separate things.
    void refillBudgets();

    ForceReading readForce(const Json& json);
    /// A copy of the prototype, with the settings.
    std::pair<const BehaviorType*, std::unique_ptr<IBehavior>> readBehavior(const Json& json);
    [[nodiscard]] const std::shared_ptr<const Registry>& registry() const { return registry_; }

    Loading& loading;
    World* world = nullptr;  ///< if there is one, a body's name is looked up there, and not in `bodies`
    Budget effects{limits::maxFileEffects, "effects"};
    Budget items{limits::maxFileItems, "items in lists of settings"};
    std::vector<Image> embedded;
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<Particles> sets;
    Roster bodyNames{"body"};
    Roster setNames{"particle set"};

private:
    std::shared_ptr<const Registry> registry_ = Registry::current();
    Roster generatorTypes_{"force"};
    Roster behaviorTypes_{"behavior"};
    Roster jointTypes_{"joint"};
    Roster shapeTypes_{"shape"};
    std::map<std::string, Font> fonts_;
};

/// Makes an emitter that is not in the world yet.
Emitter emitterOf(EmitterRecord record, World& world);

World readScene(const Json& root, Loading& loading);

}  // namespace froth::detail
