#include "preview/model/live_advice.h"

namespace tile13::preview {

LiveAdvice::LiveAdvice(GameScreen& gameScreen) : m_screen(gameScreen)
{
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &LiveAdvice::advise);
    connect(&gameScreen.openMap(), &OpenMap::changed, this, &LiveAdvice::schedule);
    connect(&gameScreen.openMap(), &OpenMap::opened, this, [this] {
        if (std::exchange(m_path, m_screen.openMap().path()) != m_path)
            adopt(std::make_shared<view::Advice>());
    });
}

void LiveAdvice::setShown(bool shown)
{
    m_isShown = shown;
    schedule();
}

void LiveAdvice::toggle(view::Highlight highlight)
{
    const bool wasLit = m_screen.display().highlight == highlight;
    m_screen.set(&Display::highlight, wasLit ? view::Highlight::None : highlight);
    const std::span<const Cell> cells = m_screen.litCells();
    if (cells.empty() || !m_screen.snapshot())
        return;
    const QSize tile = m_screen.snapshot()->tileSize();
    if (std::ranges::none_of(cells, [&](Cell cell) { return m_screen.area().contains(pixelsOf(cell, tile)); }))
        m_screen.reveal(cells.front());
}

void LiveAdvice::schedule()
{
    constexpr int restMilliseconds = 250;
    const view::Snapshot* snapshot = m_screen.snapshot();
    if (!snapshot || snapshot == m_subject.lock().get())
        return;
    m_task.cancel();
    if (m_isShown || m_screen.display().highlight != view::Highlight::None ||
        std::ranges::any_of(snapshot->problems, view::movesColours, &Problem::kind))
        m_rest.start(restMilliseconds);
}

void LiveAdvice::advise()
{
    const OpenMap& openMap = m_screen.openMap();
    if (!openMap.shown() || openMap.isLoading())
        return;
    m_subject = openMap.shown();
    m_task.submit(
        [this, snapshot = openMap.shown(), work = openMap.work(), path = m_path](const std::stop_token& stop) {
            // The window's cache would lose the open map to the trials, which build it with other settings.
            const auto advice =
                std::make_shared<const view::Advice>(view::adviseOn(*snapshot, work.selection, {.stop = stop}));
            return [this, advice, path, stop] {
                if (!stop.stop_requested() && path == m_path)
                    adopt(advice);
            };
        });
}

void LiveAdvice::adopt(std::shared_ptr<const view::Advice> advice)
{
    m_advice = std::move(advice);
    m_screen.setAdvice(m_advice);
    Q_EMIT changed();
}

} // namespace tile13::preview
