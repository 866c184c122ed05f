#pragma once

#include <froth/gif_recorder.hpp>

#include <optional>
#include <string>

namespace froth::detail {

/// Screenshots and recordings. Each gets a file name that is not taken, and each call that saves one returns its path.
class Capture {
public:
    static constexpr double longestRecording = 60;  ///< s
    static constexpr double frameSeconds = 0.04;
    static constexpr int widestRecording = 1000;  ///< pixels; a wider window is halved until it fits

    Capture() = default;
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    ~Capture() { discard(); }

    static std::string saveScreenshot(const Image& picture, const std::string& folder);

    void beginRecording(const Image& picture, const std::string& folder);
    void update(double seconds);
    [[nodiscard]] bool wantsFrame() const { return recording_ && recording_->frameAge >= frameSeconds; }
    /// A picture of another size is fitted into the recording's.
    void addFrame(const Image& picture);
    std::string finishRecording();
    void discard();

    [[nodiscard]] bool recording() const { return recording_.has_value(); }
    [[nodiscard]] double recordedSeconds() const { return recording_ ? recording_->seconds : 0; }

private:
    struct Recording {
        std::string path;
        GifRecorder gif;
        Image frame;  ///< it waits for the next, which tells how long it lasted
        double frameAge = 0;
        double seconds = 0;
    };

    void writeFrame();

    std::optional<Recording> recording_;
};

}  // namespace froth::detail
