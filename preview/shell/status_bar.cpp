#include "preview/shell/status_bar.h"

#include "preview/widgets.h"

#include <QToolButton>

namespace tile13::preview {
namespace {

constexpr std::array<Named<QPoint>, 4> sides{{{"←", {-1, 0}}, {"↑", {0, -1}}, {"↓", {0, 1}}, {"→", {1, 0}}}};

QToolButton* newButton(const char* name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->hide();
    return button;
}

/// What makes the picture other than the game's.
QStringList departuresOf(const GameScreen& gameScreen)
{
    const view::Snapshot& snapshot = *gameScreen.snapshot();
    QStringList parts;
    if (snapshot.view != view::View::Export)
        parts << (snapshot.view == view::View::AsIs ? "your saved file, unconverted" : "as in Tiled");
    for (const Half half : drawingOrder)
        if (!(half == Half::Front ? gameScreen.display().front : gameScreen.display().back))
            parts << text("{} hidden", nameOf(halfNames, half));
    if (snapshot.hasSwappedHalves())
        parts << "Front and Back swapped";
    if (gameScreen.openMap().overridesLayers())
        parts << "layers toggled";
    if (gameScreen.probe())
        parts << "walking";
    return parts;
}

} // namespace

StatusBar::StatusBar(Workbench& workbench)
    : m_bench(workbench), m_details(plainLabel()), m_link(plainLabel()), m_offer(newButton("offer"))
{
    setSizeGripEnabled(false);
    setAutoFillBackground(true);
    setFixedHeight(fontMetrics().height() + 11);
    m_details->setObjectName("status");
    m_details->setWordWrap(false);
    m_details->setIndent(4);
    m_details->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_link->setObjectName("link");
    m_link->setWordWrap(false);
    addWidget(m_details, 1);
    addPermanentWidget(m_offer);
    for (const Named<QPoint>& side : sides) {
        QToolButton* button = m_neighbours.emplace_back(newButton("neighbour"));
        button->setAutoRaise(true);
        button->setToolTip(tr("The next level of the world on this side (Alt+arrow)"));
        addPermanentWidget(button);
        connect(button, &QToolButton::clicked, this, [this, side] { m_bench.go(m_bench.neighbour(side.value)); });
    }
    addPermanentWidget(m_link);
    showLink();

    connect(m_offer, &QToolButton::clicked, this, [this] { std::exchange(m_act, [] {})(); });
    connect(this, &QStatusBar::messageChanged, this, [this](const QString& message) {
        if (message.isEmpty())
            m_offer->hide();
        setToolTip(message.isEmpty() ? QString() : plainToolTip(message));
        showNeighbours();
    });
    connect(&workbench.screen, &GameScreen::frameChanged, this, &StatusBar::showDetails);
    connect(&workbench.game, &Game::listed, this, &StatusBar::showNeighbours);
    connect(&workbench.map, &OpenMap::changed, this, &StatusBar::showLink);
    connect(&workbench.link, &TiledLink::changed, this, &StatusBar::showLink);
    connect(&workbench.settings, &ProjectSettings::announced, this, [this](const QString& message) { say(message); });
    connect(&workbench.settings, &ProjectSettings::saved, this, [this](const QString& message) {
        say(message, tr("Undo"), [this] { m_bench.settings.history().undo(); });
    });
    connect(&workbench.settings, &ProjectSettings::tried, this,
            [this](const QString& message, const SettingWords& words, const QString& caption) {
                say(message, tr("Keep"), [=, this] { m_bench.settings.save(words, caption); });
            });
    connect(&workbench.map, &OpenMap::opened, this, &QStatusBar::clearMessage);
    connect(&workbench.playJob, &PlayJob::playing, this, [this](bool isUnsaved) {
        say(isUnsaved ? tr("Playing in DOSBox, with your unsaved changes") : tr("Playing in DOSBox"));
    });
}

void StatusBar::say(const QString& message, const QString& offer, std::function<void()> act)
{
    constexpr int milliseconds = 12'000;
    showMessage(message, milliseconds);
    m_act = std::move(act);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
}

void StatusBar::setShowsMap(bool shown)
{
    m_showsMap = shown;
    showDetails();
}

void StatusBar::showDetails()
{
    showNeighbours();
    const view::Snapshot* snapshot = m_bench.screen.snapshot();
    if (!snapshot || !m_showsMap) {
        m_details->clear();
        return;
    }
    const Cell camera = cellAt(m_bench.screen.area().topLeft(), snapshot->tileSize());
    QStringList parts = departuresOf(m_bench.screen);
    parts << snapshot->dosName << counted(std::ssize(m_bench.map.latest()->problems), "problem")
          << text("{}×{} cells", snapshot->bounds().width(), snapshot->bounds().height())
          << text("screen at {}, {}", camera.x, camera.y);
    parts.removeAll(QString());
    m_details->setText(parts.join("  ·  "));
}

void StatusBar::showLink()
{
    const bool isUnsaved = m_bench.map.showsUnsaved();
    const QString caption = isUnsaved ? tr("Unsaved") : tr("Live");
    m_link->setVisible(isUnsaved || m_bench.link.isConnected());
    if (m_link->isHidden() || m_link->text() == caption)
        return;
    m_link->setText(caption);
    m_link->setToolTip(isUnsaved ? tr("This is Tiled's unsaved work. Run plays it; exports take the saved file.")
                                 : tr("Linked to Tiled: edits show before you save."));
    m_link->setStyleSheet(text("background: {}; border-radius: 3px; padding: 0 6px; margin: 2px",
                               isUnsaved ? "#f0b43c; color: black" : "#1c8444; color: white"));
}

void StatusBar::showNeighbours()
{
    constexpr int widestName = 110;
    // A message needs the room.
    const bool isWanted = m_showsMap && currentMessage().isEmpty();
    for (std::size_t i = 0; i < sides.size(); ++i) {
        const std::optional<WayOut> way = isWanted ? m_bench.neighbour(sides[i].value) : std::nullopt;
        if (way) {
            const QString name = fontMetrics().elidedText(baseNameOf(way->map), Qt::ElideMiddle, widestName);
            m_neighbours[i]->setText(text("{} {}", sides[i].name, withoutMnemonics(name)));
        }
        m_neighbours[i]->setVisible(way.has_value());
    }
}

} // namespace tile13::preview
