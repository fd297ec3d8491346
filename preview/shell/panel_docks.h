#pragma once

#include "preview/shell/arrangement.h"

class QDockWidget;
class QMainWindow;

namespace tile13::preview {

/// Docks the panels where they leave the picture most room: beside it, below it, or out of sight where it would
/// otherwise drop to 1x. Each arrangement remembers what the user has made of it.
class PanelDocks : public QObject {
public:
    PanelDocks(QMainWindow& window, std::vector<Panel> panels);
    ~PanelDocks() override;
    Q_DISABLE_COPY_MOVE(PanelDocks)

    [[nodiscard]] const QList<QDockWidget*>& all() const { return m_docks; }

    /// A page other than the picture has no panels.
    void setWanted(bool wanted);

    /// Hides the panels that are shown or, where none is, brings those back.
    void toggle();
    void reset();
    void store();
    void bringForward(const QString& name);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Wish : std::uint8_t { AsRoomAllows, Hidden, Shown };

    [[nodiscard]] QSize space() const;
    [[nodiscard]] QList<QDockWidget*> docksOf(const Arrangement::Stack& stack) const;
    void rearrange();
    void layOut(const Arrangement& arrangement);
    void restore(const Arrangement& arrangement);
    void giveWay(int scale);
    void dropRepeatedTitles();

    QMainWindow& m_window;
    std::vector<Panel> m_panels;
    QList<QDockWidget*> m_docks; ///< For each panel.
    const Arrangement* m_current = nullptr;
    bool m_isWanted = false;
    Wish m_wish = Wish::AsRoomAllows;
    QSize m_space;
    QTimer m_titles;
};

} // namespace tile13::preview
