#pragma once

#include "core/view/advice.h"
#include "core/view/frame.h"
#include "preview/model/open_map.h"
#include "preview/model/walker.h"
#include "preview/model/ways_out.h"

#include <QElapsedTimer>

namespace tile13::preview {

enum class ScrollMode : std::uint8_t { Tile, Screen, Pixel };
enum class GidHalves : std::uint8_t { Both, Front, Back };

struct PaletteRange {
    int first = 0;
    int last = 0;

    [[nodiscard]] bool contains(int entry) const { return entry >= first && entry <= last; }
};

/// The user's choices of what to show.
struct Display {
    bool back = true;
    bool front = true;
    bool blocks = false;
    bool gids = false;
    bool grid = false;
    bool objects = true;
    bool shapes = false;
    bool difference = false;
    bool aspect = false;
    bool wholeLevel = false;
    bool wraps = false;
    bool animates = true;
    bool engineGids = false;
    GidHalves gidHalves = GidHalves::Both;
    ScrollMode scroll = ScrollMode::Tile;
    WalkMode walk = WalkMode::Off;
    std::optional<PaletteRange> chosenEntries; ///< Lit up, or else cycled.
    bool cycles = false;
    view::Highlight highlight = view::Highlight::None;
};

/// The game's screen as the window shows it: the camera, the probe, the clock and the frame that they make.
class GameScreen : public QObject {
    Q_OBJECT

public:
    explicit GameScreen(OpenMap& openMap);

    [[nodiscard]] OpenMap& openMap() const { return m_map; }

    /// Null where there is no picture.
    [[nodiscard]] const view::Snapshot* snapshot() const { return m_map.shown().get(); }

    [[nodiscard]] const Display& display() const { return m_display; }
    void setDisplay(const Display& display);

    template <typename Value>
    void set(Value Display::*option, std::type_identity_t<Value> value)
    {
        Display display = m_display;
        display.*option = value;
        setDisplay(display);
    }

    /// An empty picture restores the map's own.
    void setBackdrop(RgbaImage picture);

    void setAdvice(std::shared_ptr<const view::Advice> advice);
    [[nodiscard]] std::span<const Cell> litCells() const { return m_advice->cellsOf(m_display.highlight); }

    /// Where the map that has just been opened is to be entered.
    void arrive(const Arrival& arrival);

    /// In map pixels.
    [[nodiscard]] QRect area() const { return {m_camera.value_or(QPoint()), screenSize}; }
    void moveTo(QPoint corner);
    void centreOn(QPoint pixel) { moveTo(pixel - QPoint(screenSize.width(), screenSize.height()) / 2); }

    /// Moves the screen to a cell that is off it.
    void reveal(Cell cell);
    void scroll(QPoint direction, ScrollMode mode);

    /// The direction of the keys that are down.
    void steer(QPoint direction);
    [[nodiscard]] std::optional<QRect> probe() const
    {
        return m_walker ? std::optional(m_walker->box()) : std::nullopt;
    }

    /// The map pixel that the inspector describes: the pinned one, else that under the pointer.
    [[nodiscard]] std::optional<QPoint> focus() const { return m_pinned ? m_pinned : m_hovered; }
    [[nodiscard]] bool isPinned() const { return m_pinned.has_value(); }
    void hover(std::optional<QPoint> pixel);
    void pin(std::optional<QPoint> pixel);
    void goTo(Cell cell);

    /// A click: pins the pixel or, in the cell that is pinned already, lets go.
    void pick(std::optional<QPoint> pixel);

    /// `pixel` brought back onto the map where that wraps around.
    [[nodiscard]] QPoint wrapped(QPoint pixel) const;

    /// How long animations have run.
    [[nodiscard]] std::int64_t milliseconds() const { return playsAnimations() ? m_clock.elapsed() : 0; }

    /// 320x200, with the palette cycled. Needs a picture.
    [[nodiscard]] const Image& frame() const;

Q_SIGNALS:
    void frameChanged();
    void displayChanged();
    void focusChanged();

    /// The user has chosen a place, or the object there.
    void picked(QPoint pixel, bool prefersObject);

private:
    void adoptSnapshot();
    void enter();
    void redraw();
    void tick();
    [[nodiscard]] bool playsAnimations() const;

    OpenMap& m_map;
    Display m_display;
    QString m_path;
    std::optional<TargetKind> m_target;
    std::shared_ptr<const view::Advice> m_advice = std::make_shared<view::Advice>();
    Arrival m_arrival;
    std::optional<QPoint> m_camera;
    QPoint m_direction;
    std::optional<Walker> m_walker;
    std::optional<QPoint> m_hovered;
    std::optional<QPoint> m_pinned;
    RgbaImage m_backdropPicture;
    Image m_backdrop;
    QElapsedTimer m_clock;
    QTimer m_ticker;
    mutable Image m_frame; ///< Empty until it is asked for.
};

} // namespace tile13::preview
