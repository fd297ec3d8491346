#include "preview/viewport/picture_area.h"

#include "preview/widgets.h"
#include "preview/wording.h"

namespace tile13::preview {

PictureArea::PictureArea(GameScreen& gameScreen)
    : m_screen(gameScreen), m_viewport(new Viewport(gameScreen)), m_level(new LevelView(gameScreen)),
      m_failure(plainLabel())
{
    addWidget(m_viewport);
    addWidget(m_level);
    setFocusProxy(m_viewport);
    m_viewport->takeKeysOf(*m_level);
    m_failure->setObjectName("failure");
    m_failure->setParent(this);
    m_failure->setStyleSheet("background: #7a1c1c; color: white; padding: 10px");
    m_failure->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_failure->setFocusPolicy(Qt::NoFocus);
    m_failure->hide();

    connect(&gameScreen.openMap(), &OpenMap::opened, this, &PictureArea::showFailure);
    connect(&gameScreen.openMap(), &OpenMap::changed, this, &PictureArea::showFailure);
    connect(&gameScreen, &GameScreen::displayChanged, this, [this] {
        setCurrentWidget(m_screen.display().wholeLevel ? static_cast<QWidget*>(m_level) : m_viewport);
        setFocusProxy(currentWidget());
        m_failure->raise();
    });
}

void PictureArea::zoom(int steps)
{
    if (currentWidget() == m_level)
        m_level->zoom(steps, rect().center());
    else
        m_viewport->zoom(steps, rect().center());
}

void PictureArea::resizeEvent(QResizeEvent* /*event*/)
{
    showFailure();
}

void PictureArea::showFailure()
{
    const view::Snapshot& latest = *m_screen.openMap().latest();
    const bool failed = !latest.hasPicture() && !latest.problems.empty();
    if (failed) {
        m_failure->setText(inPlainWords(latest.problems.front()) +
                           (m_screen.snapshot() ? tr("\nThis is the last picture that loaded.") : QString()));
        m_failure->setGeometry(0, 0, width(), m_failure->heightForWidth(width()));
    }
    m_failure->setVisible(failed);
}

} // namespace tile13::preview
