#pragma once

#include "core/base/background_task.h"
#include "core/rip/rip_files.h"
#include "preview/rip/picture_view.h"
#include "preview/rip/rip_controls.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;

namespace tile13::preview {

/// Rips pictures, again at each change of a setting, and shows the rip as the article's ripper did.
class RipPage : public QWidget {
    Q_OBJECT

public:
    RipPage();

    void open(const QStringList& paths);
    void saveTo(const QString& folder);

Q_SIGNALS:
    void mapRequested(const QString& path);
    void closed();

private:
    [[nodiscard]] const rip::Artwork* shownArtwork() const;
    void cropTo(const QRect& part);
    void pickTransparent(QPoint pixel);
    void rip();
    void draw();
    void play();

    QStringList m_paths;
    std::vector<rip::Source> m_sources;
    std::shared_ptr<const rip::Library> m_library;
    QStringList m_savedMaps;

    RipControls* m_controls;
    QCheckBox* m_fresh;
    QComboBox* m_picture;
    QSlider* m_progress;
    QBoxLayout* m_pair; ///< The original and the rebuilt picture, side by side or stacked.
    PictureView* m_original;
    PictureView* m_page;
    PictureView* m_rebuilt;
    QLabel* m_status;
    QPushButton* m_openResult;

    BackgroundTask m_ripper;
    BackgroundTask m_painter;
    BackgroundTask m_saver;
};

} // namespace tile13::preview
