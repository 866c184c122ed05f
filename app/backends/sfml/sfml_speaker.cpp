#include "sfml_speaker.hpp"

#include <froth/detail/checks.hpp>
#include <froth/detail/packed_files.hpp>
#include "built_in_sounds.hpp"

#include <SFML/Audio/InputSoundFile.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>

#include <filesystem>
#include <list>
#include <sstream>
#include <utility>

namespace froth::detail {
namespace {

constexpr std::size_t maxVoices = 16;
constexpr std::uint64_t maxSamples = 60'000'000;  // ten minutes of stereo at 48 kHz, and a little

/// While it lives, SFML's own stream of errors is kept here. Standard error is left alone: other threads write to it.
class SfmlErrorCapture {
public:
    SfmlErrorCapture() : previous_(sf::err().rdbuf(&messages_)) {}
    SfmlErrorCapture(const SfmlErrorCapture&) = delete;
    SfmlErrorCapture& operator=(const SfmlErrorCapture&) = delete;
    ~SfmlErrorCapture() { sf::err().rdbuf(previous_); }

    [[nodiscard]] bool any() const { return !messages_.view().empty(); }

private:
    std::stringbuf messages_;
    std::streambuf* previous_;
};

Waveform readSound(const std::string& path) {
    std::error_code problem;
    const std::optional<std::string_view> packed = packedFile(path);
    if (!packed && !std::filesystem::is_regular_file(path, problem)) {
        fail("cannot open the sound '", path, "': ", problem ? problem.message() : "it is not a file",
             ". It is not a built-in sound either, such as boom or crackle");
    }
    const SfmlErrorCapture errors;
    sf::InputSoundFile file;
    const auto unreadable = [&] { fail("cannot read '", path, "' as a WAV, Ogg Vorbis or FLAC sound"); };
    if (!(packed ? file.openFromMemory(packed->data(), packed->size()) : file.openFromFile(path)) ||
        file.getSampleRate() == 0)
        unreadable();
    if (file.getChannelCount() < 1 || file.getChannelCount() > 2)
        fail("the sound '", path, "' has ", file.getChannelCount(), " channels, but must have 1 or 2");
    if (file.getSampleCount() > maxSamples)
        fail("the sound '", path, "' has ", file.getSampleCount(), " samples, but may have at most ", maxSamples);
    Waveform wave{std::vector<std::int16_t>(file.getSampleCount()), file.getChannelCount(), file.getSampleRate()};
    wave.samples.resize(file.read(wave.samples.data(), wave.samples.size()) / wave.channels * wave.channels);
    if (wave.samples.empty()) unreadable();
    return wave;
}

class SfmlSpeaker final : public ISpeaker {
public:
    SfmlSpeaker() = default;
    SfmlSpeaker(const SfmlSpeaker&) = delete;
    SfmlSpeaker& operator=(const SfmlSpeaker&) = delete;

    void play(const std::string& name, const SoundDef& def) override {
        const sf::SoundBuffer* buffer = bufferOf(name);
        if (buffer == nullptr) return;
        voices_.remove_if([](const sf::Sound& voice) { return voice.getStatus() == sf::Sound::Stopped; });
        if (voices_.size() == maxVoices) voices_.pop_front();
        voices_.emplace_back(*buffer).setPitch(def.pitch);
        start(voices_.back(), def.volume);
    }

    void startLoop(const std::string& name) override {
        const sf::SoundBuffer* buffer = loops_.size() < maxVoices ? bufferOf(name) : nullptr;
        if (buffer == nullptr) return;
        sf::Sound& loop = loops_.try_emplace(name, *buffer).first->second;
        loop.setLoop(true);
        start(loop, 1);
    }

    void stopLoop(const std::string& name) override { loops_.erase(name); }

    void setVolume(float volume) override {
        const float before = std::exchange(volume_, volume);
        if (before == volume) return;
        for (sf::Sound& voice : voices_) voice.setVolume(before > 0 ? voice.getVolume() * volume / before : 0);
        for (auto& [name, loop] : loops_) loop.setVolume(100 * volume);
    }

private:
    void start(sf::Sound& sound, float share) const {
        sound.setVolume(100 * volume_ * share);
        sound.play();
    }

    /// Null if there is no device.
    const sf::SoundBuffer* bufferOf(const std::string& name) {
        if (const auto found = buffers_.find(name); found != buffers_.end()) return found->second.get();
        const std::optional<Waveform> builtIn = builtInSound(name);
        const Waveform wave = builtIn ? *builtIn : readSound(name);
        std::unique_ptr<sf::SoundBuffer>& buffer = buffers_[name];
        if (noDevice_) return nullptr;
        // SFML opens the device with its first buffer, and tells of a failure only by complaining.
        const SfmlErrorCapture errors;
        buffer = std::make_unique<sf::SoundBuffer>();
        noDevice_ = errors.any();
        if (noDevice_ || !buffer->loadFromSamples(wave.samples.data(), wave.samples.size(), wave.channels, wave.rate))
            buffer.reset();
        return buffer.get();
    }

    std::map<std::string, std::unique_ptr<sf::SoundBuffer>> buffers_;
    std::list<sf::Sound> voices_;
    std::map<std::string, sf::Sound> loops_;
    float volume_ = 1;
    bool noDevice_ = false;
};

}  // namespace

std::unique_ptr<ISpeaker> makeSfmlSpeaker() { return std::make_unique<SfmlSpeaker>(); }

}  // namespace froth::detail
