#include "cli/commands.hpp"
#include "cli/progress.hpp"
#include "cli/subject.hpp"

#include <algorithm>

namespace cli {
namespace {

using namespace froth;

constexpr double framesPerSecond = 30;

/// A scene on its way to a file.
class Shoot {
public:
    explicit Shoot(const Options& options)
        : options_(options),
          subject_(options),
          renderer_(rendererFor(world_, options.renderer)),
          bitmap_(options.size, demo_.camera, demo_.background),
          lastStep_(stepsIn(options.seconds, world_, "--seconds")),
          stepsInFrame_(
              static_cast<std::uint64_t>(std::max(std::round(1 / (framesPerSecond * world_.timeStep())), 1.0))) {}

    void savePng() {
        runToEnd();
        frame().savePng(options_.output);
    }

    void saveSvg() {
        runToEnd();
        SvgCanvas canvas(options_.size, demo_.camera, demo_.background);
        draw(canvas);
        canvas.save(options_.output);
    }

    void saveGif() {
        GifRecorder gif(options_.output, options_.size);
        ProgressBar progress(options_.output);
        do {
            const std::uint64_t steps = std::min(stepsInFrame_, lastStep_ - world_.stepCount());
            gif.addFrame(frame(), static_cast<float>(steps) * world_.timeStep());
            stepTo(world_, world_.stepCount() + steps);
            progress.show(lastStep_ == 0 ? 1
                                         : static_cast<double>(world_.stepCount()) / static_cast<double>(lastStep_));
        } while (world_.stepCount() < lastStep_);
        gif.finish();
    }

private:
    void draw(Canvas& canvas) {
        canvas.setCamera(subject_.camera());
        renderer_->render(world_, canvas);
        drawScriptOverlays(world_, canvas);
        demo_.overlay(world_, canvas);
    }

    Image frame() {
        bitmap_.clear(demo_.background);
        draw(bitmap_);
        return bitmap_.image();
    }

    /// On the way, the renderer is shown the frames that its picture builds on.
    void runToEnd() {
        const auto warmUp = static_cast<std::uint64_t>(std::ceil(renderer_->warmUp() / world_.timeStep()));
        stepTo(world_, lastStep_ - std::min(lastStep_, warmUp));
        while (world_.stepCount() < lastStep_) {
            bitmap_.setCamera(subject_.camera());
            renderer_->render(world_, bitmap_);
            stepTo(world_, std::min(lastStep_, world_.stepCount() + stepsInFrame_));
        }
    }

    const Options& options_;
    Subject subject_;
    const demos::Demo& demo_ = subject_.demo;
    World& world_ = subject_.world;
    std::shared_ptr<IRenderer> renderer_;
    BitmapCanvas bitmap_;
    std::uint64_t lastStep_;
    std::uint64_t stepsInFrame_;
};

}  // namespace

int render(const Options& options) {
    const std::string extension = extensionOf(options.output);
    if (extension == ".png") {
        Shoot(options).savePng();
    } else if (extension == ".svg") {
        Shoot(options).saveSvg();
    } else if (extension == ".gif") {
        Shoot(options).saveGif();
    } else {
        throw Error("the output is '" + options.output + "', but must end in .png, .svg or .gif");
    }
    return 0;
}

}  // namespace cli
