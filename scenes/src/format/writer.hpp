#pragma once

#include "format/plain_values.hpp"
#include "format/records.hpp"
#include "format/registry.hpp"
#include "format/roster.hpp"
#include "format/scripts.hpp"

#include <filesystem>
#include <map>

namespace froth::detail {

/// A component cannot be saved. The message names it.
struct IsCode : Error {
    using Error::Error;
};

/// A component refers to something that has left the world, so it does nothing any more.
struct IsSpent : Error {
    IsSpent() : Error("it refers to something that is gone") {}
};

/// Turns values into JSON, given the things that they may refer to.
class Writer {
public:
    Writer(const World& world, const std::filesystem::path& file, Embed embed = Embed::No);

    /// An object of the parameters that differ from the `usual` ones, or of all.
    Json write(const Declaration& declaration, const Json* usual = nullptr);

    template <PlainValue T>
    Json write(const T& value) {
        return toJson(value);
    }

    template <Record T>
    Json write(T record) {
        auto usual = usuals_.find(typeid(T));
        if (usual == usuals_.end()) {
            T byDefault{};
            usual = usuals_.emplace(typeid(T), write(declarationOf(byDefault))).first;
        }
        return write(declarationOf(record), &usual->second);
    }

    template <class T>
    Json write(const std::optional<T>& value) {
        return value ? write(*value) : Json{};
    }

    template <class T>
    Json write(const std::vector<T>& items) {
        Json::List list;
        for (const T& item : items) list.push_back(write(item));
        return jsonList(std::move(list));
    }

    static Json write(const Section& section);
    static Json write(const Parameters::Choice& choice);
    Json write(const Parameters::Other& other);
    Json write(const Image& image);
    Json write(const Font& font);
    Json write(const Shape& shape);
    Json write(const JointDef& joint);
    Json write(const AnyGenerator& generator);
    Json write(const Body& body) { return write(body.id()); }
    Json write(BodyId body);
    Json write(const Joint& joint) { return write(joint.id()); }
    Json write(JointId joint);
    Json write(const SpringEnd& end);

    // These two throw `IsCode` or `IsSpent` for what cannot be saved.
    Json writeForce(const IForceGenerator& generator, ForceOptions options);
    Json writeBehavior(const IBehavior& behavior);

    Json writeScript(const ISavedScript& script);

    /// As the file must name it. If it is to be embedded, it joins `files`.
    [[nodiscard]] std::string relative(const std::filesystem::path& path);
    /// Whether a script made the thing of that serial, and so will make it again.
    [[nodiscard]] bool isScripted(std::uint64_t serial) const;
    /// A new one with the same settings, for another world.
    [[nodiscard]] Writer forWorld(const World& other) const { return {other, folder_ / "scene", embed_}; }
    void enter(const ConstBody& body);
    void enter(const ConstJoint& joint);
    void enter(const ConstParticles& set);

    /// What `write` returns, or nothing if that cannot be saved. Code is then noted.
    std::optional<Json> attempt(const std::function<Json()>& write);

    std::vector<const ISavedScript*> scripts;
    Json::List embedded;
    Json files = jsonObject();
    std::vector<std::string> code;

private:
    Json tagged(std::string_view type, const Declaration& declaration, const Declaration& byDefault);

    [[nodiscard]] bool embeds(const std::filesystem::path& path) const;
    /// The name among `files` that stands for a folder.
    std::string packFolder(const std::filesystem::path& folder);
    std::string pack(const std::filesystem::path& file, const std::filesystem::path& folder);

    const World& world_;
    std::filesystem::path folder_;
    Embed embed_;
    std::map<std::filesystem::path, std::string> packedFolders_;
    std::shared_ptr<const Registry> registry_ = Registry::current();
    std::map<std::type_index, Json> usuals_;
    std::map<const void*, std::pair<Image, Json>>
        images_;  ///< by their pixels, which are kept so that those stay theirs
    std::unordered_map<BodyId, std::size_t> bodies_;
    std::unordered_map<JointId, std::size_t> joints_;
    std::unordered_map<ParticlesId, std::size_t> sets_;
    Roster bodyNames_{"body"};
    Roster setNames_{"particle set"};
};

/// The whole world, less what `writer.code` names afterward.
Json writeScene(const World& world, Writer& writer);

}  // namespace froth::detail
